package parlour.host.app.bench;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import parlour.api.Advisor;
import parlour.api.Budget;
import parlour.api.Dice;
import parlour.api.Engine;
import parlour.api.GameModule;
import parlour.api.Mode;
import parlour.api.Move;
import parlour.api.Notation;
import parlour.api.Outlook;
import parlour.api.Setup;
import parlour.api.Status;
import parlour.api.Turn;
import parlour.tiletray.TileTray;

/** Tile Tray's deals, proofs and outlooks, through the contract alone. */
final class TileTrayBenchmark<S> {
  private static final int PROOFS = 10_000;
  private static final int DEALS = 1_000;
  private static final int POSITIONS = 1_000;

  private final List<Mode> modes;
  private final Engine<S> engine;
  private final GameModule<S> game;
  private final Advisor<S> solver;
  private final Setup summit;

  private TileTrayBenchmark(GameModule<S> game) {
    this.game = game;
    this.modes = game.info().modes();
    this.engine = game.engine();
    this.solver = game.advisor().orElseThrow();
    this.summit = game.info().mode("summit").orElseThrow().defaults();
  }

  static void measure() {
    TileTrayBenchmark<?> benchmark = new TileTrayBenchmark<>(new TileTray());
    new Measurement(
            "Tile Tray proofs of 10,000 seeds that replay to a win", benchmark.proofsThatWin(), "")
        .atLeast(PROOFS);
    List<Double> deals = benchmark.summitDeals();
    new Measurement("A summit deal, median", Measurement.quantile(deals, 0.5), "ms").atMost(30);
    new Measurement("A summit deal, p99", Measurement.quantile(deals, 0.99), "ms").atMost(250);
    new Measurement("Mid-game summit positions decided within 100 ms", benchmark.decided(), "%")
        .atLeast(99);
  }

  private int proofsThatWin() {
    int wins = 0;
    for (int seed = 0; seed < PROOFS; seed++) {
      Mode mode = modes.get(seed % modes.size());
      Setup setup =
          mode.levels() == 0
              ? mode.defaults()
              : mode.defaults().with(Mode.LEVEL, 1 + (seed / modes.size()) % mode.levels());
      S deal = engine.deal(setup, Dice.forDeal(seed)).state();
      wins += engine.standing(after(deal, proof(deal))).status() == Status.WON ? 1 : 0;
    }
    return wins;
  }

  private List<Double> summitDeals() {
    List<Double> millis = new ArrayList<>();
    for (int seed = 0; seed < DEALS; seed++) {
      long start = System.nanoTime();
      engine.deal(summit, Dice.forDeal(seed));
      millis.add(Measurement.millisSince(start));
    }
    return millis;
  }

  /**
   * A mid-game position: a random part of the way along the proof, then up to three stray picks.
   */
  private double decided() {
    Dice dice = Dice.of(1);
    int decided = 0;
    for (int seed = 0, tried = 0; tried < POSITIONS; seed++) {
      S state = engine.deal(summit, Dice.forDeal(seed)).state();
      List<Move> proof = proof(state);
      state = after(state, proof.subList(0, dice.below(proof.size())));
      for (int strays = 1 + dice.below(3); strays > 0 && isPlaying(state); strays--) {
        List<Move> picks = engine.moves(state).stream().filter(Move.Tap.class::isInstance).toList();
        state = after(state, List.of(dice.pick(picks)));
      }
      if (isPlaying(state)) {
        tried++;
        // Typed in again and given to a new advisor, so that no proof is left to answer from.
        Notation<S> notation = game.notation().orElseThrow();
        S bare = notation.read(notation.write(state), summit).state();
        decided +=
            game.advisor().orElseThrow().advise(bare, Budget.of(Duration.ofMillis(100))).outlook()
                    == Outlook.UNKNOWN
                ? 0
                : 1;
      }
    }
    return 100.0 * decided / POSITIONS;
  }

  private List<Move> proof(S deal) {
    return solver.advise(deal, Budget.of(Duration.ZERO)).plan();
  }

  private boolean isPlaying(S state) {
    return engine.standing(state).status() == Status.PLAYING;
  }

  private S after(S start, List<Move> moves) {
    S state = start;
    for (Move move : moves) {
      state = engine.play(state, move, Turn.unwatched(Dice.of(0))).state();
    }
    return state;
  }
}
