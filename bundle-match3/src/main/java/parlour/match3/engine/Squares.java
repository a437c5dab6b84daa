package parlour.match3.engine;

import java.util.ArrayList;
import java.util.List;

/**
 * Four alike in a square, which clear on a board that {@linkplain Board#matchesSquares says so}.
 */
final class Squares {
  private static final int SIDE = 2;

  private Squares() {}

  /** Every square, as three of its sides: those cover it, and join it into one {@link Group}. */
  static List<Line> sides(Board board) {
    List<Line> sides = new ArrayList<>();
    int step = board.columns();
    for (int cell = 0; cell + step < board.size(); cell++) {
      int kind = board.kind(cell);
      if (kind != Piece.NO_KIND && completes(board, kind, cell, 1, 1, Board.NOWHERE)) {
        sides.add(new Line(cell, 1, SIDE));
        sides.add(new Line(cell, step, SIDE));
        sides.add(new Line(cell + step, 1, SIDE));
      }
    }
    return sides;
  }

  /** As {@link Line#wouldForm}, for a square. */
  static boolean wouldForm(Board board, int kind, int cell, int vacated) {
    return kind != Piece.NO_KIND
        && (completes(board, kind, cell, -1, -1, vacated)
            || completes(board, kind, cell, -1, 1, vacated)
            || completes(board, kind, cell, 1, -1, vacated)
            || completes(board, kind, cell, 1, 1, vacated));
  }

  /** Whether the three other cells of the square towards one corner hold this kind. */
  private static boolean completes(
      Board board, int kind, int cell, int down, int right, int vacated) {
    int row = board.row(cell) + down;
    int column = board.column(cell) + right;
    if (row < 0 || row >= board.rows() || column < 0 || column >= board.columns()) {
      return false;
    }
    int beside = cell + right;
    int across = cell + down * board.columns();
    return beside != vacated
        && across != vacated
        && board.cell(row, column) != vacated
        && board.kind(beside) == kind
        && board.kind(across) == kind
        && board.kind(board.cell(row, column)) == kind;
  }
}
