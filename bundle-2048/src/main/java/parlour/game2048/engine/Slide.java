package parlour.game2048.engine;

import java.util.ArrayList;
import java.util.List;
import parlour.api.Direction;

/** One push of every tile towards a wall, where equal neighbours merge once each. */
final class Slide {
  private final Board board;
  private final byte[] destinations;
  private final List<Tile> merged;
  private long gain;
  private boolean moved;

  Slide(Board board, Direction direction) {
    this.board = board;
    destinations = new byte[board.size() * board.size()];
    merged = new ArrayList<>(board.tiles().size());
    Tile[] cells = new Tile[board.size() * board.size()];
    for (Tile tile : board.tiles()) {
      cells[tile.cell()] = tile;
    }
    Lines lines = new Lines(board.size(), direction);
    for (int line = 0; line < board.size(); line++) {
      pack(cells, lines, line);
    }
  }

  boolean movesAnything() {
    return moved;
  }

  long gain() {
    return gain;
  }

  /** Every tile at its destination, with the pairs still lying one on the other. */
  Board beforeMerging() {
    return board.withTiles(
        board.tiles().stream().map(tile -> tile.at(destinations[tile.cell()])).toList(), 0);
  }

  Board afterMerging() {
    return board.withTiles(merged, gain);
  }

  private void pack(Tile[] cells, Lines lines, int line) {
    int filled = 0;
    Tile single = null; // The tile last laid, unless it has had its merge.
    for (int step = 0; step < lines.size(); step++) {
      Tile tile = cells[lines.cell(line, step)];
      if (tile == null) {
        continue;
      }
      if (single != null && single.value() == tile.value()) {
        glide(tile, single.cell());
        merged.set(merged.size() - 1, single.doubled());
        gain += 2 * tile.value();
        single = null;
      } else {
        int cell = lines.cell(line, filled++);
        glide(tile, cell);
        single = tile.at(cell);
        merged.add(single);
      }
    }
  }

  private void glide(Tile tile, int cell) {
    moved |= cell != tile.cell();
    destinations[tile.cell()] = (byte) cell;
  }
}
