package parlour.reversi.advisor;

import parlour.api.Advice;
import parlour.api.Advisor;
import parlour.api.Budget;
import parlour.api.Move;
import parlour.api.Text;
import parlour.reversi.engine.Board;
import parlour.reversi.engine.Match;
import parlour.reversi.engine.Search;
import parlour.reversi.engine.Squares;

/** Searches for as long as it may, and says what is good about its move. */
public final class ReversiAdvisor implements Advisor<Match> {
  private static final int MAX_DEPTH = 64;
  private static final int FEW_REPLIES = 3;

  @Override
  public Advice advise(Match match, Budget budget) {
    Board board = match.board();
    if (match.playable() == 0) {
      return board.isOver() ? Advice.NONE : Advice.of(Move.TICK);
    }
    Search.Result best =
        new Search(positions -> budget.isSpent()).best(board, MAX_DEPTH, square -> 0);
    return Advice.of(new Move.Tap(Squares.first(best.square())))
        .withReason(reason(board, best), Squares.spots(board.trappedBy(best.square())));
  }

  private static Text reason(Board board, Search.Result best) {
    Board next = board.play(best.square());
    int replies = Long.bitCount(next.playable());
    if (best.finalLead().isPresent()) {
      int lead = best.finalLead().getAsInt();
      return Text.of(
          lead > 0 ? "hint.wins" : lead < 0 ? "hint.loses" : "hint.draws", Math.abs(lead));
    } else if ((best.square() & Squares.CORNERS) != 0) {
      return Text.of("hint.corner");
    } else if (next.toMove() == board.toMove()) {
      return Text.of("hint.pass");
    } else if (replies > 0 && replies <= FEW_REPLIES) {
      return Text.of("hint.few-replies", replies);
    }
    return Text.of("hint.turns", Long.bitCount(board.trappedBy(best.square())));
  }
}
