package parlour.match3.engine;

import java.util.ArrayList;
import java.util.List;
import parlour.api.Direction;
import parlour.api.Move;
import parlour.api.Spot;

/** Which swaps achieve something: they make a line, or set off the specials that are swapped. */
public final class Swaps {
  // Listing moves is the hottest path of a bot, so each swap of neighbours is made only once.
  private static final List<Move> RIGHTWARD = towards(Direction.RIGHT);
  private static final List<Move> DOWNWARD = towards(Direction.DOWN);

  private Swaps() {}

  /** Whether swapping the pieces in two cells, however far apart, clears anything. */
  public static boolean clears(Board board, int first, int second) {
    if (!board.isOpen(first) || !board.isOpen(second)) {
      return false;
    }
    Piece one = board.piece(first);
    Piece other = board.piece(second);
    return Pair.fires(one, other)
        || Line.wouldForm(board, one.kind(), second, first)
        || Line.wouldForm(board, other.kind(), first, second);
  }

  /** The swaps of neighbours that clear anything, in reading order. */
  static List<Move> list(Board board) {
    return find(board, Integer.MAX_VALUE);
  }

  static boolean exist(Board board) {
    return !find(board, 1).isEmpty();
  }

  private static List<Move> find(Board board, int enough) {
    List<Move> moves = new ArrayList<>();
    for (int row = 0; row < board.rows() && moves.size() < enough; row++) {
      for (int column = 0; column < board.columns(); column++) {
        int cell = board.cell(row, column);
        if (column + 1 < board.columns() && clears(board, cell, cell + 1)) {
          moves.add(RIGHTWARD.get(row * Board.LONGEST_SIDE + column));
        }
        if (row + 1 < board.rows() && clears(board, cell, cell + board.columns())) {
          moves.add(DOWNWARD.get(row * Board.LONGEST_SIDE + column));
        }
      }
    }
    return moves;
  }

  private static List<Move> towards(Direction direction) {
    List<Move> moves = new ArrayList<>();
    for (Spot spot : Spot.grid(Board.LONGEST_SIDE, Board.LONGEST_SIDE)) {
      moves.add(new Move.Swap(spot, spot.next(direction)));
    }
    return List.copyOf(moves);
  }
}
