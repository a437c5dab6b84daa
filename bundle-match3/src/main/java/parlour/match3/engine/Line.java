package parlour.match3.engine;

import java.util.ArrayList;
import java.util.List;

/**
 * Three or more of a kind side by side, or the side of a {@linkplain Squares square}: {@code
 * length} cells from {@code start}, a step apart.
 */
record Line(int start, int step, int length) {
  static final int SHORTEST = 3;

  /** Every line on a board, each at its full length. */
  static List<Line> findAll(Board board) {
    List<Line> lines = new ArrayList<>();
    for (int row = 0; row < board.rows(); row++) {
      scan(board, board.cell(row, 0), 1, board.columns(), lines);
    }
    for (int column = 0; column < board.columns(); column++) {
      scan(board, column, board.columns(), board.rows(), lines);
    }
    return lines;
  }

  /**
   * Whether a piece of this kind would be part of a line in a cell.
   *
   * @param vacated the cell that it would come from, which does not count, or {@link Board#NOWHERE}
   */
  static boolean wouldForm(Board board, int kind, int cell, int vacated) {
    if (kind == Piece.NO_KIND) {
      return false;
    }
    int row = board.row(cell);
    int column = board.column(cell);
    int across =
        run(board, kind, cell, -1, column, vacated)
            + run(board, kind, cell, 1, board.columns() - 1 - column, vacated);
    int down =
        run(board, kind, cell, -board.columns(), row, vacated)
            + run(board, kind, cell, board.columns(), board.rows() - 1 - row, vacated);
    return 1 + Math.max(across, down) >= SHORTEST;
  }

  boolean isSideOfSquare() {
    return length < SHORTEST;
  }

  boolean isRow() {
    return step == 1;
  }

  int cell(int index) {
    return start + index * step;
  }

  int end() {
    return cell(length - 1);
  }

  boolean contains(int cell) {
    return cell >= start && cell <= end() && (cell - start) % step == 0;
  }

  boolean crosses(Line other) {
    for (int index = 0; index < length; index++) {
      if (other.contains(cell(index))) {
        return true;
      }
    }
    return false;
  }

  private static int run(Board board, int kind, int from, int step, int room, int vacated) {
    int length = 0;
    for (int cell = from + step; length < room; cell += step, length++) {
      if (cell == vacated || board.kind(cell) != kind) {
        break;
      }
    }
    return length;
  }

  private static void scan(Board board, int first, int step, int cells, List<Line> lines) {
    int older = board.kind(first);
    int old = board.kind(first + step);
    int taken = 0;
    for (int index = 2; index < cells; index++) {
      int kind = board.kind(first + index * step);
      // One test for all three: few cells end a line, and the processor can bet on that.
      if (((kind ^ old) | (kind ^ older)) == 0 && kind != Piece.NO_KIND && index >= taken) {
        int start = first + (index - 2) * step;
        int length = 1 + run(board, kind, start, step, cells - index + 1, Board.NOWHERE);
        lines.add(new Line(start, step, length));
        taken = index - 2 + length;
      }
      older = old;
      old = kind;
    }
  }
}
