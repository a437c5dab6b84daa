package parlour.nonogram;

import java.util.Arrays;

/**
 * What one row's or column's clue allows, given the squares that are known. A set of squares is a
 * mask, in which the first square is the lowest bit.
 */
final class Line {
  /** Leaves room in a mask for a gap after the last square, and for the place after that. */
  static final int MAX_LENGTH = 60;

  private final int[] clue;
  private final int length;
  private final long painted;
  private final long[] starts;
  private long mayBePainted;
  private long mayBeEmpty;

  Line(int[] clue, int length, long painted, long crossed) {
    this.clue = clue;
    this.length = length;
    this.painted = painted;
    this.starts = new long[clue.length];
    long paintable = ~crossed & run(0, length);
    long gaps = ~painted & run(0, length + 1);

    // Each run is placed with the gap after it. before[i] holds where the first i of them can end.
    long[] before = new long[clue.length + 1];
    before[0] = skipForward(1, gaps);
    for (int index = 0; index < clue.length; index++) {
      starts[index] = before[index] & gaps >>> clue[index];
      for (int offset = 0; offset < clue[index]; offset++) {
        starts[index] &= paintable >>> offset;
      }
      before[index + 1] = skipForward(starts[index] << (clue[index] + 1), gaps);
    }

    // Going back, `rest` holds the places from which the remaining runs reach the end.
    long rest = skipBack(1L << (length + 1), gaps);
    mayBeEmpty = before[clue.length] & gaps & rest >>> 1;
    for (int index = clue.length - 1; index >= 0; index--) {
      starts[index] &= rest >>> (clue[index] + 1);
      for (int offset = 0; offset < clue[index]; offset++) {
        mayBePainted |= starts[index] << offset;
      }
      rest = skipBack(starts[index], gaps);
      mayBeEmpty |= starts[index] << clue[index] | (before[index] & gaps & rest >>> 1);
    }
  }

  /** The lengths of the runs in a set of squares. */
  static int[] clueOf(long squares) {
    int[] clue = new int[Long.bitCount(squares & ~(squares << 1))];
    long left = squares;
    for (int index = 0; index < clue.length; index++) {
      left >>>= Long.numberOfTrailingZeros(left);
      clue[index] = Long.numberOfTrailingZeros(~left);
      left >>>= clue[index];
    }
    return clue;
  }

  static long run(int start, int length) {
    return ((1L << length) - 1) << start;
  }

  /** Whether the clue can still be met. */
  boolean isPossible() {
    return (mayBePainted | mayBeEmpty) != 0;
  }

  /** Whether the painted squares are exactly what the clue asks for. */
  boolean isMet() {
    return Arrays.equals(clueOf(painted), clue);
  }

  /** Whether one run of the clue is painted in the only place that it can have. */
  boolean isTicked(int index) {
    long only = run(Long.numberOfTrailingZeros(starts[index]), clue[index]);
    return isMet() || (Long.bitCount(starts[index]) == 1 && (painted & only) == only);
  }

  /** The squares that are painted in every way of meeting the clue. */
  long mustPaint() {
    return ~mayBeEmpty & run(0, length);
  }

  /** The squares that are empty in every way of meeting the clue. */
  long mustCross() {
    return ~mayBePainted & run(0, length);
  }

  private static long skipForward(long places, long gaps) {
    long reached = places;
    for (long edge = places; edge != 0; reached |= edge) {
      edge = (edge & gaps) << 1 & ~reached;
    }
    return reached;
  }

  private static long skipBack(long places, long gaps) {
    long reached = places;
    for (long edge = places; edge != 0; reached |= edge) {
      edge = edge >>> 1 & gaps & ~reached;
    }
    return reached;
  }
}
