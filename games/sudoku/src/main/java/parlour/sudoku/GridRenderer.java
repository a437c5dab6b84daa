package parlour.sudoku;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import parlour.api.Box;
import parlour.api.Ink;
import parlour.api.Look;
import parlour.api.Move;
import parlour.api.Previewer;
import parlour.api.Renderer;
import parlour.api.Scene;
import parlour.api.Sprite;
import parlour.api.Surface;
import parlour.api.Text;

/**
 * Draws clues on raised tiles and open cells as hollows, and lights what the cursor's cell sees.
 */
final class GridRenderer implements Renderer<Grid>, Previewer<Grid> {
  static final Look CLASH = Look.art("clash");

  private static final double RIM = 0.2;
  private static final double BOX_GAP = 0.16;
  private static final double RULE = 0.055;
  private static final double SIDE = 9 + 2 * BOX_GAP + 2 * RIM;

  @Override
  public Scene draw(Grid grid) {
    List<Sprite> sprites = new ArrayList<>();
    sprites.add(Sprite.of("board", new Box(0, 0, SIDE, SIDE), Surface.BOARD));
    for (int cell = 0; cell < Units.CELLS; cell++) {
      int digit = grid.digits()[cell];
      Look ground =
          grid.isClue(cell) ? Surface.TILE.with(Look.label(Text.plain(digit))) : Surface.CELL;
      sprites.add(
          Sprite.of("cell-" + cell, box(cell), ground)
              .withDepth(1)
              .withTag(grid.isClue(cell) ? "clue" : "")
              .withSpot(Units.spot(cell))
              .withName(name(grid, cell)));
      if (grid.isClash(cell)) {
        sprites.add(layer("clash", cell, box(cell), CLASH, 4));
      }
      if (digit != 0 && !grid.isClue(cell)) {
        Look entry = written(digit, grid.isClash(cell) ? Ink.BAD : Ink.ACCENT);
        sprites.add(layer("entry", cell + "-" + digit, box(cell).inset(0.18), entry, 3));
      }
      for (int mark : Units.digits(grid.visibleMarks(cell))) {
        sprites.add(
            layer("mark", cell + "-" + mark, markBox(cell, mark), written(mark, Ink.FAINT), 3));
      }
    }
    for (int line : List.of(3, 6)) {
      double at = offset(line) - BOX_GAP / 2;
      double length = SIDE - 2 * RIM - 0.1;
      sprites.add(
          layer(
              "rule",
              "row-" + line,
              Box.around(SIDE / 2, at, length, RULE),
              Look.line(Ink.FAINT),
              1));
      sprites.add(
          layer(
              "rule",
              "column-" + line,
              Box.around(at, SIDE / 2, RULE, length),
              Look.line(Ink.FAINT),
              1));
    }
    grid.shining()
        .forEach(cell -> sprites.add(layer("shine", cell, box(cell), Look.art("shine"), 5)));
    return new Scene(SIDE, SIDE, sprites);
  }

  /** Only adds sprites, so that the lights stay on while a digit is entered. */
  @Override
  public Optional<Scene> preview(Grid grid, Move move) {
    if (!(move instanceof Move.Tap tap && tap.spot().isOnGrid(9, 9))) {
      return Optional.empty();
    }
    int cursor = Units.cell(tap.spot());
    int digit = grid.digits()[cursor];
    List<Sprite> sprites = new ArrayList<>(draw(grid).sprites());
    for (int cell = 0; cell < Units.CELLS; cell++) {
      if (digit != 0 && grid.digits()[cell] == digit) {
        sprites.add(layer("like", cell, box(cell), Look.art("like"), 2));
      } else if (Units.sees(cursor, cell)) {
        sprites.add(layer("seen", cell, box(cell), Look.art("seen"), 2));
      }
      if (digit != 0 && (grid.visibleMarks(cell) & Units.bit(digit)) != 0) {
        sprites.add(layer("like", cell, markBox(cell, digit).inset(-0.025), Look.art("like"), 2));
      }
    }
    if (grid.pencil()) {
      Box corner = Box.around(box(cursor).x() + 0.98, box(cursor).y() - 0.04, 0.42, 0.42);
      sprites.add(layer("pencil", "cursor", corner, Look.art("pencil"), 6));
    }
    return Optional.of(new Scene(SIDE, SIDE, sprites));
  }

  private static Text name(Grid grid, int cell) {
    int digit = grid.digits()[cell];
    if (digit != 0) {
      Text held = Text.of(grid.isClue(cell) ? "cell.clue" : "cell.entry", digit);
      return grid.isClash(cell) ? Text.of("cell.clash", held) : held;
    }
    List<String> marks =
        Units.digits(grid.visibleMarks(cell)).stream().map(String::valueOf).toList();
    return marks.isEmpty() ? Text.of("cell.empty") : Text.of("cell.marks", String.join(" ", marks));
  }

  private static Sprite layer(String tag, Object id, Box box, Look look, int depth) {
    return Sprite.of(tag + "-" + id, box, look).withDepth(depth).withTag(tag);
  }

  private static Look written(int digit, Ink ink) {
    return Look.invisible().with(Look.label(Text.plain(digit), ink));
  }

  private static Box box(int cell) {
    return new Box(offset(cell % 9), offset(cell / 9), 1, 1).inset(0.025);
  }

  private static Box markBox(int cell, int digit) {
    int column = (digit - 1) % 3 - 1;
    int row = (digit - 1) / 3 - 1;
    return Box.around(
        box(cell).centreX() + 0.28 * column, box(cell).centreY() + 0.28 * row, 0.25, 0.25);
  }

  private static double offset(int line) {
    int boxesBefore = line / 3;
    return RIM + line + boxesBefore * BOX_GAP;
  }
}
