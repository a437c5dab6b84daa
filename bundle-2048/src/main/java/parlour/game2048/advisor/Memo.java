package parlour.game2048.advisor;

/** The worth of boards already searched, since many orders of play lead to the same one. */
final class Memo {
  private static final int BITS = 16;

  // Pairs: a board, then its depth in the high half and its worth in the low. A new pair simply
  // takes an old one's place.
  private final long[] slots = new long[2 << BITS];

  /** The worth of a board from a search at least this deep, or -1. */
  float recall(long board, int depth) {
    int slot = slot(board);
    return slots[slot] == board && (slots[slot + 1] >>> 32) >= depth
        ? Float.intBitsToFloat((int) slots[slot + 1])
        : -1;
  }

  /** Keeps a worth, which is not negative. */
  void remember(long board, int depth, float worth) {
    int slot = slot(board);
    slots[slot] = board;
    slots[slot + 1] = ((long) depth << 32) | Float.floatToRawIntBits(worth);
  }

  private static int slot(long board) {
    return 2 * (int) ((board * 0x9e37_79b9_7f4a_7c15L) >>> (Long.SIZE - BITS));
  }
}
