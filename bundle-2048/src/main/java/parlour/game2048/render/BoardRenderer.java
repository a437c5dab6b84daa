package parlour.game2048.render;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import parlour.api.Box;
import parlour.api.Look;
import parlour.api.Renderer;
import parlour.api.Scene;
import parlour.api.Sprite;
import parlour.api.Surface;
import parlour.api.Text;
import parlour.game2048.engine.Board;
import parlour.game2048.engine.Tile;
import parlour.game2048.engine.Variant;

/** Draws numbered tiles on a board of hollows, one unit to a cell. */
public final class BoardRenderer implements Renderer<Board> {
  private static final double RIM = 0.08;
  private static final double HALF_GAP = 0.05;
  private static final Box NUMBER = new Box(0.11, 0.25, 0.78, 0.48);
  private static final Box ORE = new Box(0.21, 0.06, 0.58, 0.58);
  private static final Box NUMBER_ON_ORE = new Box(0.11, 0.63, 0.78, 0.28);
  private static final long TOO_LONG_TO_READ = 10_000_000;

  @Override
  public Scene draw(Board board) {
    int size = board.size();
    double side = size + 2 * RIM;
    List<Sprite> sprites = new ArrayList<>();
    sprites.add(Sprite.of("board", new Box(0, 0, side, side), Surface.BOARD));
    for (int cell = 0; cell < size * size; cell++) {
      sprites.add(Sprite.of("cell-" + cell, box(cell, size), Surface.CELL).withDepth(1));
    }
    board.tiles().stream()
        .sorted(Comparator.comparingInt(Tile::cell))
        .forEach(tile -> sprites.add(sprite(tile, board)));
    return new Scene(side, side, sprites);
  }

  private static Sprite sprite(Tile tile, Board board) {
    int size = board.size();
    return Sprite.of("tile-" + tile.id(), box(tile.cell(), size), look(tile, board.variant()))
        .withDepth(2)
        .withTag("tile")
        .withName(Text.of("tile", tile.value(), tile.cell() / size + 1, tile.cell() % size + 1));
  }

  private static Look look(Tile tile, Variant variant) {
    int rank = tile.power() - 1;
    Look number =
        Look.label(
            Text.plain(tile.value() < TOO_LONG_TO_READ ? tile.value() : "2^" + tile.power()));
    return switch (variant) {
      case CLASSIC, SPRINT -> Look.rank(rank).with(number, NUMBER);
      case ORE -> Look.rank(rank).with(Look.piece(rank), ORE).with(number, NUMBER_ON_ORE);
    };
  }

  private static Box box(int cell, int size) {
    int row = cell / size;
    return new Box(RIM + cell % size, RIM + row, 1, 1).inset(HALF_GAP);
  }
}
