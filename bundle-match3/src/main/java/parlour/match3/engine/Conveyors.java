package parlour.match3.engine;

import parlour.api.Direction;

/**
 * Moves every piece on a belt one cell on. Belt cells form loops and chains, and the piece at the
 * end of a chain comes back at its start.
 */
final class Conveyors {
  private Conveyors() {}

  /** Moves the pieces, and says whether the board has any belt. */
  static boolean advance(Play play) {
    Board board = play.board;
    if (board.belts() == null) {
      return false;
    }
    Piece[] before = board.pieces().clone();
    for (int cell : board.cells(cell -> board.belt(cell) != Belt.NONE)) {
      Piece piece = before[cell];
      int next = next(board, cell);
      if (next == Board.NOWHERE) {
        // With a new id it is seen to leave and come back, and not to slide against the belt.
        board.put(start(board, cell), play.newPiece(piece.type(), piece.kind()));
      } else {
        board.put(next, piece);
      }
    }
    play.beat("convey");
    return true;
  }

  /** Refuses belts that run together, since two pieces would then arrive in one cell. */
  static void requireSeparate(Board board) throws Refusal {
    boolean[] fed = new boolean[board.size()];
    for (int cell : board.cells(cell -> next(board, cell) != Board.NOWHERE)) {
      int next = next(board, cell);
      if (fed[next]) {
        throw Refusal.at("position.belts-join", board, next);
      }
      fed[next] = true;
    }
  }

  /** The belt cell that this one feeds, if any. */
  private static int next(Board board, int cell) {
    if (board.belt(cell) == Belt.NONE) {
      return Board.NOWHERE;
    }
    int next = board.neighbour(cell, board.belt(cell).direction());
    return next != Board.NOWHERE && board.belt(next) != Belt.NONE ? next : Board.NOWHERE;
  }

  /** The first cell of the chain that a cell is in. */
  private static int start(Board board, int cell) {
    for (Direction direction : Direction.values()) {
      int neighbour = board.neighbour(cell, direction);
      if (neighbour != Board.NOWHERE && next(board, neighbour) == cell) {
        return start(board, neighbour);
      }
    }
    return cell;
  }
}
