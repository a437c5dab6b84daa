package parlour.host.cli.simulate;

import java.time.Duration;
import java.util.Optional;
import parlour.host.cli.CommandContext;
import parlour.host.cli.SetupOptions;
import parlour.host.play.deal.Deal;
import parlour.host.play.deal.DealRequest;
import parlour.host.runtime.Game;
import parlour.host.runtime.wire.WireFormat;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** {@code parlour simulate}. */
@Command(
    name = "simulate",
    description = {
      "Plays games headless, past a win where the game allows.",
      "The games have the seeds N, N+1 and so on, from --seed or a random one."
    })
public final class SimulateCommand implements Runnable {
  private static final int MAX_GAMES = 100_000_000;
  private static final int MAX_THREADS = 256;
  private static final int MAX_MILLIS = 600_000;

  enum Strategy {
    RANDOM,
    ADVISOR
  }

  private final CommandContext context;

  @Spec CommandSpec spec = CommandSpec.create();
  @Mixin SetupOptions setup = new SetupOptions();

  @Option(names = "--games", paramLabel = "N", description = "How many to play; by default 100.")
  int games = 100;

  @Option(
      names = "--player",
      paramLabel = "random|advisor",
      description = "Who plays; by default random.")
  Strategy player = Strategy.RANDOM;

  @Option(
      names = "--millis",
      paramLabel = "T",
      description = "The advisor's time for a move; by default 10.")
  double millis = 10;

  @Option(
      names = "--threads",
      paramLabel = "K",
      description = "How many games at once; by default 1.")
  int threads = 1;

  @Option(
      names = "--max-moves",
      paramLabel = "N",
      description = "Cuts a game off; by default at 100000.")
  int maxMoves = 100_000;

  @Option(names = "--json", description = "Prints the report as one JSON object.")
  boolean json;

  public SimulateCommand(CommandContext context) {
    this.context = context;
  }

  @Override
  public void run() {
    require("--games", games, 1, MAX_GAMES);
    require("--threads", threads, 1, MAX_THREADS);
    require("--max-moves", maxMoves, 1, Integer.MAX_VALUE);
    require("--millis", millis, 0, MAX_MILLIS);
    context.printNotices();
    Game game = context.game(setup.game());
    Deal deal = context.deal(game, setup.dealRequest().orElse(DealRequest.DEFAULT));
    Optional<Duration> thinking =
        player == Strategy.ADVISOR
            ? Optional.of(Duration.ofNanos(Math.round(millis * 1e6)))
            : Optional.empty();
    SimulationPlan plan = new SimulationPlan(deal, games, thinking, maxMoves);
    String report;
    try (ProgressLine progress = new ProgressLine(context.err(), games)) {
      report =
          game.runtime()
              .run(
                  new SimulationJob(plan, threads, json),
                  done -> progress.show(done.games(), done.moves()));
    }
    WireFormat.printable(report).lines().forEach(context.out()::println);
  }

  private void require(String option, double value, int min, int max) {
    if (!(value >= min && value <= max)) {
      throw new ParameterException(
          spec.commandLine(), option + " must be from " + min + " to " + max + ".");
    }
  }
}
