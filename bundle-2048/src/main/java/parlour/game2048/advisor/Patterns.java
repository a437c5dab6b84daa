package parlour.game2048.advisor;

/**
 * What the {@link Network} looks at: these groups of five cells, in all eight turns and reflections
 * of the board. Each way to fill a group has a weight of its own.
 *
 * <pre>
 * # # # #   . . . .   # # # .   . . . .   # # # .   . . . .
 * # . . .   # # # #   # # . .   # # # .   . # # .   # # # .
 * . . . .   # . . .   . . . .   # # . .   . . . .   . # # .
 * </pre>
 */
final class Patterns {
  private static final int GROUPS = 6;
  private static final int FILLINGS = 1 << 20;

  /** How many weights there are. */
  static final int WEIGHTS = GROUPS * FILLINGS;

  /** How many of them any one board has. */
  static final int PER_BOARD = 8 * GROUPS;

  private Patterns() {}

  /** Fills {@code found} with the indexes of this board's weights. */
  static void find(long board, int[] found) {
    findTurned(board, found, 0);
    findTurned(Bitboard.transpose(board), found, 4 * GROUPS);
  }

  private static void findTurned(long board, int[] found, int at) {
    long flipped = Bitboard.upsideDown(board);
    findUpright(board, found, at);
    findUpright(flipped, found, at + GROUPS);
    findUpright(Bitboard.halfTurn(board), found, at + 2 * GROUPS);
    findUpright(Bitboard.halfTurn(flipped), found, at + 3 * GROUPS);
  }

  private static void findUpright(long board, int[] found, int at) {
    int top = (int) board;
    int middle = (int) (board >>> 16);
    found[at] = top & 0xfffff;
    found[at + 1] = FILLINGS + (middle & 0xfffff);
    found[at + 2] = 2 * FILLINGS + threeOverTwo(top, 0);
    found[at + 3] = 3 * FILLINGS + threeOverTwo(middle, 0);
    found[at + 4] = 4 * FILLINGS + threeOverTwo(top, 1);
    found[at + 5] = 5 * FILLINGS + threeOverTwo(middle, 1);
  }

  private static int threeOverTwo(int twoRows, int indent) {
    return (twoRows & 0xfff) | ((twoRows >>> (4 + 4 * indent)) & 0xff000);
  }
}
