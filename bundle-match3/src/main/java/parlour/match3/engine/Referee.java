package parlour.match3.engine;

import java.util.List;
import parlour.api.Status;

/** Says whether a game goes on. A win is judged before a loss, and only on a still board. */
final class Referee {
  private Referee() {}

  static Game judge(Terms terms, Board board, Tally tally) {
    Status status;
    if (isWon(terms, board, tally)) {
      status = Status.WON;
    } else {
      status = canGoOn(terms, board, tally) ? Status.PLAYING : Status.LOST;
    }
    return new Game(terms, board, tally, status, List.of());
  }

  static boolean isWon(Terms terms, Board board, Tally tally) {
    for (Goal goal : terms.goals()) {
      if (goal.missing(board, tally) > 0) {
        return false;
      }
    }
    return !terms.goals().isEmpty();
  }

  private static boolean canGoOn(Terms terms, Board board, Tally tally) {
    return switch (terms.variant()) {
      case CLASSIC -> Swaps.exist(board);
      case FREE_SWAP -> tally.score() > 0;
      case ADVENTURE, BLITZ -> tally.left() > 0 && Swaps.exist(board);
    };
  }
}
