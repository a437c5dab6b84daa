package parlour.game2048.advisor;

import parlour.api.Direction;

/**
 * A 4×4 board in one long, for speed. Each cell is four bits holding its tile's power of two, in
 * reading order from the lowest bits. Two 32768s do not merge here; see {@link Powers#squeezed}.
 */
final class Bitboard {
  static final int SIZE = 4;
  static final int HIGHEST_POWER = 15;

  private static final long LOW_BITS = 0x1111_1111_1111_1111L;
  private static final int ROWS = 1 << 16;
  private static final char[] SLID_LEFT = new char[ROWS];
  private static final char[] SLID_RIGHT = new char[ROWS];
  private static final int[] GAIN = new int[ROWS];

  static {
    for (int row = 0; row < ROWS; row++) {
      tabulate(row);
    }
  }

  private Bitboard() {}

  static long slide(long board, Direction direction) {
    return switch (direction) {
      case LEFT -> left(board);
      case RIGHT -> right(board);
      case UP -> transpose(left(transpose(board)));
      case DOWN -> transpose(right(transpose(board)));
    };
  }

  static long left(long board) {
    return byRow(board, SLID_LEFT);
  }

  static long right(long board) {
    return byRow(board, SLID_RIGHT);
  }

  /** What a slide this way scores. */
  static int gain(long board, Direction direction) {
    long rows = direction.rows() == 0 ? board : transpose(board);
    return GAIN[(char) rows]
        + GAIN[(char) (rows >>> 16)]
        + GAIN[(char) (rows >>> 32)]
        + GAIN[(char) (rows >>> 48)];
  }

  /** The lowest bit of each empty cell. Such a bit times a power is a tile on that cell. */
  static long empties(long board) {
    long any = board | (board >>> 2);
    return ~(any | (any >>> 1)) & LOW_BITS;
  }

  /** The board with a tile on the empty cell that 16 random bits pick. There must be one. */
  static long spawn(long board, int power, char random) {
    long empties = empties(board);
    long skipped = ((long) random * Long.bitCount(empties)) >>> 16;
    // The product counts the empty cells up to each cell; the pick is where that passes the skip.
    long differences = (empties * LOW_BITS) ^ ((skipped + 1) * LOW_BITS);
    return board | (Long.lowestOneBit(empties(differences)) * power);
  }

  static long transpose(long board) {
    long pairs = (board ^ (board >>> 12)) & 0x0000_f0f0_0000_f0f0L;
    long halfway = board ^ pairs ^ (pairs << 12);
    long squares = (halfway ^ (halfway >>> 24)) & 0x0000_0000_ff00_ff00L;
    return halfway ^ squares ^ (squares << 24);
  }

  static long upsideDown(long board) {
    long halves = Long.rotateLeft(board, 32);
    return ((halves & 0x0000_ffff_0000_ffffL) << 16) | ((halves >>> 16) & 0x0000_ffff_0000_ffffL);
  }

  static long halfTurn(long board) {
    long bytes = Long.reverseBytes(board);
    return ((bytes & 0x0f0f_0f0f_0f0f_0f0fL) << 4) | ((bytes >>> 4) & 0x0f0f_0f0f_0f0f_0f0fL);
  }

  private static long byRow(long board, char[] table) {
    return table[(char) board]
        | ((long) table[(char) (board >>> 16)] << 16)
        | ((long) table[(char) (board >>> 32)] << 32)
        | ((long) table[(char) (board >>> 48)] << 48);
  }

  private static void tabulate(int row) {
    int slid = 0;
    int filled = 0;
    int single = 0;
    for (int rest = row; rest != 0; rest >>>= 4) {
      int power = rest & 15;
      if (power == 0) {
        continue;
      }
      if (power == single && power < HIGHEST_POWER) {
        slid += 1 << (4 * (filled - 1));
        GAIN[row] += 2 << power;
        single = 0;
      } else {
        slid |= power << (4 * filled++);
        single = power;
      }
    }
    SLID_LEFT[row] = (char) slid;
    SLID_RIGHT[reversed(row)] = reversed(slid);
  }

  private static char reversed(int row) {
    return (char) (halfTurn(row) >>> 48);
  }
}
