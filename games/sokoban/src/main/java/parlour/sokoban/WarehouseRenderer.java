package parlour.sokoban;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Locale;
import parlour.api.Box;
import parlour.api.Ink;
import parlour.api.Look;
import parlour.api.Renderer;
import parlour.api.Scene;
import parlour.api.Shade;
import parlour.api.Sprite;
import parlour.api.Surface;
import parlour.api.Text;

/** Draws the walls, the floor that they enclose, the goals, the boxes and the keeper. */
final class WarehouseRenderer implements Renderer<Warehouse> {
  private static final double MARGIN = 0.15;

  /** A smaller room lies in the middle of a scene of this size, so that its cells are not huge. */
  private static final int MIN_COLUMNS = 8;

  private static final int MIN_ROWS = 6;

  private static final int FLOOR = 1;
  private static final int WALLS = 2;
  private static final int BOXES = 3;
  private static final int KEEPER = 4;
  private static final int WARNING = 5;

  @Override
  public Scene draw(Warehouse warehouse) {
    Room room = warehouse.room();
    List<Sprite> sprites = new ArrayList<>();
    BitSet floor = room.floorAround(warehouse.keeper());
    sprites.add(ground(room, floor));
    for (int cell = 0; cell < room.size(); cell++) {
      if (room.isWall(cell)) {
        sprites.add(
            Sprite.of("wall-" + cell, box(room, cell), Surface.WALL)
                .withDepth(WALLS)
                .withTag("wall"));
      } else if (floor.get(cell) || room.isGoal(cell)) {
        sprites.add(floor(room, cell));
      }
      if (room.isGoal(cell)) {
        sprites.add(
            Sprite.of("goal-" + cell, box(room, cell), Look.art("goal"))
                .withDepth(FLOOR)
                .withTag("floor"));
      }
    }
    BitSet stuck = Deadlocks.stuckBoxes(warehouse);
    for (int index = 0; index < warehouse.boxes().length; index++) {
      sprites.add(crate(warehouse, index, stuck));
    }
    sprites.add(keeper(warehouse));
    Box rim = rim(room);
    if (!stuck.isEmpty()) {
      sprites.add(warning(stuck.cardinality(), rim));
    }
    return new Scene(rim.width() + 2 * rim.x(), rim.height() + 2 * rim.y(), sprites);
  }

  /** The board under the walls and the floor, with a rim. Each run of cells is one part of it. */
  private static Sprite ground(Room room, BitSet floor) {
    Box whole = rim(room);
    List<Box> runs = new ArrayList<>();
    for (int row = 0; row < room.height(); row++) {
      int start = 0;
      for (int column = 0; column <= room.width(); column++) {
        int cell = row * room.width() + column;
        if (column == room.width() || !(floor.get(cell) || room.isWall(cell))) {
          if (column > start) {
            runs.add(
                within(whole, new Box(start, row, column - start + 2 * MARGIN, 1 + 2 * MARGIN)));
          }
          start = column + 1;
        }
      }
    }
    return Sprite.of("ground", whole, Look.board(runs)).withTag("floor");
  }

  private static Box within(Box whole, Box part) {
    return new Box(
        part.x() / whole.width(),
        part.y() / whole.height(),
        part.width() / whole.width(),
        part.height() / whole.height());
  }

  private static Sprite floor(Room room, int cell) {
    return Sprite.of("floor-" + cell, box(room, cell).inset(0.02), Surface.CELL)
        .withDepth(FLOOR)
        .withSpot(room.spot(cell))
        .withName(Text.of(room.isGoal(cell) ? "art.goal" : "sprite.floor"))
        .withTag("floor");
  }

  private static Sprite crate(Warehouse warehouse, int index, BitSet stuck) {
    Room room = warehouse.room();
    int cell = warehouse.boxes()[index];
    String art = room.isGoal(cell) ? "box-home" : "box";
    Sprite sprite =
        Sprite.of("box-" + index, box(room, cell).inset(0.03), Look.art(art))
            .withDepth(BOXES)
            .withSpot(room.spot(cell))
            .withName(Text.of(stuck.get(cell) ? "sprite.stuck" : "art." + art))
            .withTag(stuck.get(cell) ? "stuck" : art);
    return stuck.get(cell) ? sprite.with(Shade.WRONG) : sprite;
  }

  private static Sprite keeper(Warehouse warehouse) {
    String pose =
        warehouse.isSolved() ? "cheering" : warehouse.facing().name().toLowerCase(Locale.ROOT);
    Room room = warehouse.room();
    return Sprite.of(
            "keeper",
            box(room, warehouse.keeper()).inset(-0.04).shift(0, -0.07),
            Look.art("keeper-" + pose))
        .withDepth(KEEPER)
        .withName(Text.of("sprite.keeper", room.spot(warehouse.keeper())))
        .withTag("keeper");
  }

  /** A line across the bottom wall, which grows with the room so that it can always be read. */
  private static Sprite warning(int boxes, Box rim) {
    double width = rim.width() + 2 * rim.x();
    double tall = Math.min(width / 10, Math.max(0.7, rim.height() / 14));
    Box box =
        new Box(
            width / 2 - 4.5 * tall, rim.y() + rim.height() - MARGIN - 1.15 * tall, 9 * tall, tall);
    Text text = Text.of("stuck", boxes);
    return Sprite.of(
            "warning",
            box,
            Surface.TILE.with(Look.label(text, Ink.BAD), new Box(0.04, 0.16, 0.92, 0.6)))
        .withDepth(WARNING)
        .withName(text)
        .withTag("warning");
  }

  private static Box box(Room room, int cell) {
    Box rim = rim(room);
    return Box.of(room.spot(cell)).shift(rim.x() + MARGIN, rim.y() + MARGIN);
  }

  /** The room with its margin. */
  private static Box rim(Room room) {
    return new Box(
        Math.max(0, MIN_COLUMNS - room.width()) / 2.0,
        Math.max(0, MIN_ROWS - room.height()) / 2.0,
        room.width() + 2 * MARGIN,
        room.height() + 2 * MARGIN);
  }
}
