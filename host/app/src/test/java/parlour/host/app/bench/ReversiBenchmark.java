package parlour.host.app.bench;

import java.util.ArrayList;
import java.util.List;
import parlour.api.Dice;
import parlour.api.Setup;
import parlour.reversi.Reversi;
import parlour.reversi.engine.Board;
import parlour.reversi.engine.Computer;
import parlour.reversi.engine.Side;

/**
 * Reversi's strengths against each other, the time that the strongest takes, and the daily's deal.
 */
final class ReversiBenchmark {
  private static final int GAMES = 100;
  private static final int DEALS = 1_000;

  private ReversiBenchmark() {}

  static void measure() {
    List<Double> millis = new ArrayList<>();
    for (int strength = 2; strength <= Computer.values().length; strength++) {
      millis.clear();
      int wins = 0;
      for (int seed = 0; seed < GAMES; seed++) {
        wins += wins(strength, seed, millis) ? 1 : 0;
      }
      new Measurement(
              "Reversi: wins of strength " + strength + " against the one below, of 100", wins, "")
          .atLeast(75);
    }
    new Measurement("A move of the strongest, p99", Measurement.quantile(millis, 0.99), "ms")
        .atMost(1000);
    millis.clear();
    Reversi game = new Reversi();
    Setup daily = game.info().dailies().get(0).setups().get(0);
    for (int seed = 0; seed < DEALS; seed++) {
      long start = System.nanoTime();
      game.engine().deal(daily, Dice.forDeal(seed));
      millis.add(Measurement.millisSince(start));
    }
    new Measurement("A midgame deal, p99", Measurement.quantile(millis, 0.99), "ms").atMost(250);
  }

  /** The stronger takes each colour in turn. A draw is no win. */
  private static boolean wins(int strength, int seed, List<Double> millis) {
    Side stronger = seed % 2 == 0 ? Side.BLACK : Side.WHITE;
    Dice dice = Dice.of(seed);
    Board board = Board.START;
    while (!board.isOver()) {
      boolean strongerMoves = board.toMove() == stronger;
      long start = System.nanoTime();
      board = board.play(Computer.of(strongerMoves ? strength : strength - 1).choose(board, dice));
      if (strongerMoves) {
        millis.add(Measurement.millisSince(start));
      }
    }
    return board.lead(stronger) > 0;
  }
}
