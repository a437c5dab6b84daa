package parlour.match3.engine;

import java.util.List;

/** The blasts that end a won level or a game of blitz. */
final class Finale {
  private static final int STRIPES_A_VOLLEY = 6;

  private Finale() {}

  /** Turns each spare move into a stripe, and fires those with every special that is left. */
  static void spendSpareMoves(Play play) {
    Board board = play.board;
    if (play.scorer.left() > 0) {
      play.announce(Effect.Type.FINALE);
    }
    do {
      List<Integer> loose = play.dice.shuffled(board.cells(board::isLoose));
      for (int stripe = 0; stripe < STRIPES_A_VOLLEY && play.scorer.left() > 0; stripe++) {
        long before = play.scorer.score();
        play.scorer.spareMoveSpent();
        if (stripe < loose.size()) {
          int cell = loose.get(stripe);
          board.put(cell, board.piece(cell).as(Pair.anyStripe(play.dice)));
          play.showPoints(cell, before);
        }
        play.beat("bonus");
      }
      new Cascade(play).fireSpecials();
    } while (play.scorer.left() > 0);
  }

  /** Fires the specials that the player had no time for. */
  static void callTime(Play play) {
    play.announce(Effect.Type.TIME_UP);
    new Cascade(play).fireSpecials();
  }
}
