package parlour.sokoban;

import java.util.List;
import parlour.api.Dice;

/** Sets of cells in a room of up to 7 columns and 8 rows, as the bits of a long, row by row. */
final class Bitboard {
  /** The bits in a row. The last is never floor, so that a step sideways cannot wrap round. */
  static final int STRIDE = 8;

  /** What a step in each direction adds to a bit's number. */
  static final List<Integer> STEPS = List.of(-1, 1, -STRIDE, STRIDE);

  private Bitboard() {}

  static long cell(int row, int column) {
    return 1L << (row * STRIDE + column);
  }

  static long shift(long cells, int step) {
    return step < 0 ? cells >>> -step : cells << step;
  }

  static long neighbours(long cells) {
    return cells << 1 | cells >>> 1 | cells << STRIDE | cells >>> STRIDE;
  }

  /** The cells of {@code open} that are joined to {@code start}. */
  static long flood(long start, long open) {
    long reached = start;
    for (long before = 0; reached != before; reached |= neighbours(reached) & open) {
      before = reached;
    }
    return reached;
  }

  /** One of the cells, at random. */
  static long pick(long cells, Dice dice) {
    long rest = cells;
    for (int skip = dice.below(Long.bitCount(cells)); skip > 0; skip--) {
      rest &= rest - 1;
    }
    return Long.lowestOneBit(rest);
  }
}
