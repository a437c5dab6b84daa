package parlour.host.app.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import parlour.api.Budget;
import parlour.api.Dice;
import parlour.api.Engine;
import parlour.api.GameModule;
import parlour.api.Outlook;
import parlour.api.Setup;
import parlour.solitaire.Solitaire;

/**
 * Solitaire's deals and its solver, through the contract alone, beside Debian's Freecell Solver.
 */
final class SolitaireBenchmark<S> {
  private static final int DEALS = 1_000;
  private static final Path RANGE_SOLVER = Path.of("/usr/bin/freecell-solver-range-parallel-solve");

  private final GameModule<S> game;
  private final Engine<S> engine;

  private SolitaireBenchmark(GameModule<S> game) {
    this.game = game;
    this.engine = game.engine();
  }

  static void measure() throws IOException, InterruptedException {
    SolitaireBenchmark<?> benchmark = new SolitaireBenchmark<>(new Solitaire());
    for (int draw : List.of(1, 3)) {
      new Measurement(
              "A proven Klondike deal, drawing " + draw + ", p99",
              Measurement.quantile(benchmark.deals(draw), 0.99),
              "ms")
          .atMost(250);
    }
    long start = System.nanoTime();
    long won =
        IntStream.rangeClosed(1, DEALS)
            .filter(deal -> benchmark.solve(deal) == Outlook.WINNABLE)
            .count();
    double ours = Measurement.millisSince(start);
    new Measurement("FreeCell deals 1 to 1,000 that the solver wins", (double) won, "")
        .atLeast(DEALS);
    new Measurement("  time for all, with each plan played through", ours, "ms").report();
    start = System.nanoTime();
    boolean lost = benchmark.solve(11_982) == Outlook.LOST;
    new Measurement(
            "Deal 11982 proved lost",
            lost ? Measurement.millisSince(start) : Double.POSITIVE_INFINITY,
            "ms")
        .atMost(20_000);
    if (!Files.isExecutable(RANGE_SOLVER)) {
      System.out.println("Install Debian's freecell-solver-bin to compare with fc-solve.");
      return;
    }
    // Its default search takes minutes over these deals, so the baseline is this fast preset.
    compare("--load-config looking-glass", ours, "--load-config", "looking-glass");
  }

  /** The range solver is fc-solve's own, and solves all deals in one process on one thread. */
  private static void compare(String search, double ours, String... options)
      throws IOException, InterruptedException {
    List<String> command =
        new ArrayList<>(List.of(RANGE_SOLVER.toString(), "1", "" + DEALS, "" + DEALS));
    command.addAll(List.of(options));
    long start = System.nanoTime();
    Process process =
        new ProcessBuilder(command).redirectOutput(ProcessBuilder.Redirect.DISCARD).start();
    if (process.waitFor() != 0) {
      throw new IOException(command + " failed");
    }
    double theirs = Measurement.millisSince(start);
    new Measurement("fc-solve, " + search, theirs, "ms").report();
    new Measurement("  our time, as a share of that", 100 * ours / theirs, "%").report();
  }

  private List<Double> deals(int draw) {
    Setup setup = game.info().mode("klondike").orElseThrow().defaults().with("draw", draw);
    List<Double> millis = new ArrayList<>();
    for (int seed = 0; seed < DEALS; seed++) {
      long start = System.nanoTime();
      engine.deal(setup, Dice.forDeal(seed));
      millis.add(Measurement.millisSince(start));
    }
    return millis;
  }

  private Outlook solve(int deal) {
    Setup setup = game.info().mode("freecell").orElseThrow().defaults().with("deal", deal);
    S state = engine.deal(setup, Dice.forDeal(0)).state();
    return game.advisor().orElseThrow().advise(state, Budget.of(Duration.ofSeconds(20))).outlook();
  }
}
