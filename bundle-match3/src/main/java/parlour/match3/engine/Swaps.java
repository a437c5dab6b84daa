package parlour.match3.engine;

import java.util.ArrayList;
import java.util.List;
import parlour.api.Direction;
import parlour.api.Move;
import parlour.api.Spot;

/**
 * The swaps of neighbours that clear something: they make a {@link Group}, or set off a {@link
 * Pair}.
 *
 * <p>{@link #clears} is the rule. Listing the swaps is a bot's hottest path, so that takes a row at
 * a time, with one bit for each column; a property test holds the two equal.
 */
public final class Swaps {
  private static final List<Move> RIGHTWARD = towards(Direction.RIGHT);
  private static final List<Move> DOWNWARD = towards(Direction.DOWN);

  /** Empty rows above and below the board, so that looking two rows away needs no test. */
  private static final int MARGIN = 2;

  private final int height;

  // In each row, the cells that can swap with the one to the right, and with the one below.
  private final int[] right;
  private final int[] down;

  private Swaps(Board board) {
    height = board.rows() + 2 * MARGIN;
    right = new int[height];
    down = new int[height];
    int[] ofKind = new int[Terms.MAX_KINDS * height];
    int[] open = new int[height];
    int kinds = 0;
    for (int cell = 0, row = MARGIN; cell < board.size(); row++) {
      for (int column = 0; column < board.columns(); column++, cell++) {
        Piece piece = board.piece(cell);
        open[row] |= board.isOpen(cell) ? 1 << column : 0;
        if (piece.hasKind()) {
          ofKind[piece.kind() * height + row] |= 1 << column;
          kinds = Math.max(kinds, piece.kind() + 1);
        }
        if (piece.type() != Piece.Type.PLAIN) {
          addPairs(board, cell, row, column);
        }
      }
    }
    for (int kind = 0; kind < kinds; kind++) {
      addLines(ofKind, kind * height);
      if (board.matchesSquares()) {
        addSquares(ofKind, kind * height);
      }
    }
    for (int row = MARGIN; row < height - MARGIN; row++) {
      right[row] &= open[row] & (open[row] >> 1);
      down[row] &= open[row] & open[row + 1];
    }
  }

  /** Whether swapping the pieces in two cells, however far apart, clears anything. */
  public static boolean clears(Board board, int first, int second) {
    if (!board.isOpen(first) || !board.isOpen(second)) {
      return false;
    }
    Piece one = board.piece(first);
    Piece other = board.piece(second);
    return Pair.fires(one, other)
        || Group.wouldForm(board, one.kind(), second, first)
        || Group.wouldForm(board, other.kind(), first, second);
  }

  /** Lists them in reading order. */
  static List<Move> list(Board board) {
    Swaps swaps = new Swaps(board);
    List<Move> moves = new ArrayList<>(32);
    for (int row = 0; row < board.rows(); row++) {
      int right = swaps.right[row + MARGIN];
      int down = swaps.down[row + MARGIN];
      for (int rest = right | down; rest != 0; rest &= rest - 1) {
        int bit = Integer.lowestOneBit(rest);
        int spot = row * Board.LONGEST_SIDE + Integer.numberOfTrailingZeros(bit);
        if ((right & bit) != 0) {
          moves.add(RIGHTWARD.get(spot));
        }
        if ((down & bit) != 0) {
          moves.add(DOWNWARD.get(spot));
        }
      }
    }
    return moves;
  }

  /**
   * Whether there is any. One usually turns up within a few cells, so this asks the rule itself.
   */
  static boolean exist(Board board) {
    int step = board.columns();
    for (int cell = 0; cell < board.size(); cell++) {
      if ((board.column(cell) + 1 < step && clears(board, cell, cell + 1))
          || (cell + step < board.size() && clears(board, cell, cell + step))) {
        return true;
      }
    }
    return false;
  }

  /** Finds the cells where one kind would complete a line, and can get to from next door. */
  private void addLines(int[] ofKind, int offset) {
    for (int row = MARGIN; row < height - MARGIN; row++) {
      int here = ofKind[offset + row];
      int above = ofKind[offset + row - 1];
      int below = ofKind[offset + row + 1];
      int twoLeft = (here << 1) & (here << 2);
      int twoRight = (here >> 1) & (here >> 2);
      int twoAbove = above & ofKind[offset + row - 2];
      int twoBelow = below & ofKind[offset + row + 2];
      int inRow = twoLeft | twoRight | ((here << 1) & (here >> 1));
      int inColumn = twoAbove | twoBelow | (above & below);
      right[row] |= (here & ((twoRight | inColumn) >> 1)) | ((here >> 1) & (twoLeft | inColumn));
      down[row - 1] |= above & (twoBelow | inRow);
      down[row] |= below & (twoAbove | inRow);
    }
  }

  /** As {@link #addLines}, for the cells where one kind would be the last corner of a square. */
  private void addSquares(int[] ofKind, int offset) {
    for (int row = MARGIN; row < height - MARGIN; row++) {
      int here = ofKind[offset + row];
      int above = ofKind[offset + row - 1];
      int below = ofKind[offset + row + 1];
      int upLeft = above & ((here & above) << 1);
      int upRight = above & ((here & above) >> 1);
      int downLeft = below & ((here & below) << 1);
      int downRight = below & ((here & below) >> 1);
      right[row] |= (here & ((upRight | downRight) >> 1)) | ((here >> 1) & (upLeft | downLeft));
      down[row - 1] |= above & (downLeft | downRight);
      down[row] |= below & (upLeft | upRight);
    }
  }

  private void addPairs(Board board, int cell, int row, int column) {
    Piece piece = board.piece(cell);
    int bit = 1 << column;
    int step = board.columns();
    if (column > 0 && Pair.fires(piece, board.piece(cell - 1))) {
      right[row] |= bit >> 1;
    }
    if (column + 1 < step && Pair.fires(piece, board.piece(cell + 1))) {
      right[row] |= bit;
    }
    if (cell >= step && Pair.fires(piece, board.piece(cell - step))) {
      down[row - 1] |= bit;
    }
    if (cell + step < board.size() && Pair.fires(piece, board.piece(cell + step))) {
      down[row] |= bit;
    }
  }

  private static List<Move> towards(Direction direction) {
    List<Move> moves = new ArrayList<>();
    for (Spot spot : Spot.grid(Board.LONGEST_SIDE, Board.LONGEST_SIDE)) {
      moves.add(new Move.Swap(spot, spot.next(direction)));
    }
    return List.copyOf(moves);
  }
}
