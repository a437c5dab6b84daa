package parlour.game2048.advisor;

import java.util.OptionalLong;
import parlour.game2048.engine.Board;
import parlour.game2048.engine.Tile;

/** Turns a board into the powers of two that the searches work on. */
final class Powers {
  /** The highest power that the network has seen enough of to judge well. */
  private static final int FAMILIAR = 13;

  /** Below this power, new tiles would soon fill a gap. */
  private static final int LOWEST_GAP = 4;

  private Powers() {}

  /** The power in each cell in reading order, with 0 for an empty one. */
  static byte[] of(Board board) {
    byte[] powers = new byte[board.size() * board.size()];
    for (Tile tile : board.tiles()) {
      powers[tile.cell()] = (byte) tile.power();
    }
    return powers;
  }

  /**
   * A {@link Bitboard} that plays like this board, if there is one. Where a value is missing below
   * giant tiles, they are halved to close the gap. The same tiles stay equal, so the same slides
   * are legal, and the board looks like one that the network knows.
   */
  static OptionalLong squeezed(Board board) {
    if (board.size() != Bitboard.SIZE) {
      return OptionalLong.empty();
    }
    byte[] powers = of(board);
    int highest = Long.numberOfTrailingZeros(board.highest());
    long present = board.tiles().stream().mapToLong(Tile::value).reduce(0, (a, b) -> a | b);
    for (int gap = highest - 1; gap >= LOWEST_GAP && highest > FAMILIAR; gap--) {
      if ((present & (1L << gap)) == 0) {
        halveAbove(gap, powers);
        highest--;
      }
    }
    return highest < Bitboard.HIGHEST_POWER ? OptionalLong.of(pack(powers)) : OptionalLong.empty();
  }

  static long pack(byte[] powers) {
    long board = 0;
    for (int cell = 0; cell < powers.length; cell++) {
      board |= (long) powers[cell] << (4 * cell);
    }
    return board;
  }

  private static void halveAbove(int gap, byte[] powers) {
    for (int cell = 0; cell < powers.length; cell++) {
      if (powers[cell] > gap) {
        powers[cell]--;
      }
    }
  }
}
