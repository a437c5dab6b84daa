package parlour.match3.engine;

import java.util.Arrays;
import java.util.List;

/** Lets pieces fall, drops new ones in, and takes the keys that reach the bottom. */
final class Gravity {
  private final Play play;
  private final Board board;

  /** How many rows the piece in each cell has just fallen. */
  private final int[] drops;

  /** The columns in which the next new piece is a key. */
  private final boolean[] keyDue;

  Gravity(Play play) {
    this.play = play;
    board = play.board;
    drops = new int[board.size()];
    keyDue = new boolean[board.columns()];
  }

  /**
   * Fills every gap.
   *
   * @param calm whether new pieces should avoid making lines
   */
  void settle(boolean calm) {
    do {
      Arrays.fill(drops, 0);
      for (int column = 0; column < board.columns(); column++) {
        closeGaps(column);
      }
      for (int column = 0; column < board.columns(); column++) {
        refill(column, calm);
      }
      play.beat("spawn", this::falling);
      play.beat("fall");
    } while (deliverKeys());
  }

  private void closeGaps(int column) {
    int step = board.columns();
    int lowestGap = Board.NOWHERE;
    for (int cell = board.cell(board.rows() - 1, column); cell >= 0; cell -= step) {
      if (!board.isOpen(cell)) {
        continue;
      }
      if (board.piece(cell).isNone()) {
        lowestGap = Math.max(lowestGap, cell);
      } else if (lowestGap != Board.NOWHERE) {
        board.swap(cell, lowestGap);
        drops[lowestGap] = board.row(lowestGap - cell);
        do {
          lowestGap -= step;
        } while (!board.isOpen(lowestGap));
      }
    }
  }

  private void refill(int column, boolean calm) {
    int queued = 0;
    for (int row = board.rows() - 1; row >= 0; row--) {
      int cell = board.cell(row, column);
      if (board.isGap(cell)) {
        board.put(cell, keyDue[column] ? newKey(column) : newPlain(cell, calm));
        drops[cell] = row + ++queued;
      }
    }
  }

  private Piece newKey(int column) {
    keyDue[column] = false;
    return play.newPiece(Piece.Type.KEY, Piece.NO_KIND);
  }

  private Piece newPlain(int cell, boolean calm) {
    int kinds = play.terms.kinds();
    int kind = calm ? Deal.quietKind(board, cell, kinds, play.dice) : play.dice.below(kinds);
    return play.newPiece(Piece.Type.PLAIN, kind);
  }

  /** Takes the keys at the exits. While the level needs more, each is replaced in its column. */
  private boolean deliverKeys() {
    int wanted = play.terms.keys();
    if (wanted == 0) {
      return false;
    }
    int toCome = wanted - play.scorer.keys() - Goal.onBoard(Goal.Type.KEYS, board);
    boolean delivered = false;
    for (int column = 0; column < board.columns(); column++) {
      int exit = board.exit(column);
      if (exit != Board.NOWHERE && board.holds(exit, Piece.Type.KEY)) {
        long before = play.scorer.score();
        board.put(exit, Piece.NONE);
        play.scorer.keyDelivered();
        play.showPoints(exit, before);
        keyDue[column] = toCome-- > 0;
        delivered = true;
      }
    }
    if (delivered) {
      play.beat("deliver");
    }
    return delivered;
  }

  private List<Effect> falling() {
    return board.cells(cell -> drops[cell] > 0).stream()
        .map(cell -> new Effect(Effect.Type.FALLING, 0, cell, drops[cell], board.piece(cell)))
        .toList();
  }
}
