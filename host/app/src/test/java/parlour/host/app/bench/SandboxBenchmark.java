package parlour.host.app.bench;

import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import parlour.api.Dice;
import parlour.api.Move;
import parlour.api.Setup;
import parlour.api.Status;
import parlour.game2048.Game2048;
import parlour.host.app.PipeClient;
import parlour.host.app.ProductRunner;
import parlour.host.runtime.DealSpec;
import parlour.host.runtime.Game;
import parlour.host.runtime.GameRuntime;
import parlour.host.runtime.Isolation;
import parlour.host.runtime.Step;
import parlour.host.runtime.local.GameCallExecutor;
import parlour.host.runtime.local.LocalRuntime;
import parlour.host.runtime.process.GameBuild;
import parlour.host.runtime.process.GameProcesses;
import parlour.host.runtime.stored.StoredDescription;
import parlour.match3.Match3;

/** 2048 and Match-3 as outside bundles in the sandbox, beside the same games in the host. */
final class SandboxBenchmark {
  private static final Duration TIMEOUT = Duration.ofSeconds(30);
  private static final int STARTS = 7;
  private static final int MOVES = 2_000;
  private static final int UPDATES = 20;
  private static final int SIMULATIONS = 3;

  private SandboxBenchmark() {}

  static void measure(ProductRunner product) throws IOException, InterruptedException {
    for (String id : List.of("2048", "match3")) {
      // With the quick compiler alone, which is all that the window has.
      Process calls =
          new ProcessBuilder(
                  ProcessHandle.current().info().command().orElseThrow(),
                  "-XX:TieredStopAtLevel=1",
                  "-XX:+UseSerialGC",
                  "-Dparlour.product=" + ProductRunner.FOLDER,
                  "-cp",
                  System.getProperty("java.class.path"),
                  SandboxBenchmark.class.getName(),
                  id,
                  product.home().resolve("cache").toString())
              .inheritIO()
              .start();
      if (calls.waitFor() != 0) {
        throw new IOException("The calls to " + id + " could not be measured");
      }
      simulations(product, id, id.equals("2048") ? 150_000 : 20_000);
      updates(product, id);
    }
  }

  /** Measures the calls to one game. Takes its id, and a folder for caches. */
  public static void main(String[] arguments) throws IOException {
    GameProcesses processes =
        new GameProcesses(ProductRunner.FOLDER.toAbsolutePath(), Path.of(arguments[1]), TIMEOUT);
    calls(processes, arguments[0]);
    processes.close();
  }

  private static void calls(GameProcesses processes, String id) throws IOException {
    GameBuild build =
        new GameBuild(
            id, "1.0.0", id, ProductRunner.FOLDER.resolve("plugins/" + id + ".jar"), List.of());
    try (Game local =
        LocalRuntime.load(
            id.equals("2048") ? new Game2048() : new Match3(),
            "1.0.0",
            id,
            new GameCallExecutor(id, TIMEOUT, fault -> {}))) {
      byte[] stored = StoredDescription.write(local);
      Setup setup = local.info().featuredMode().windowDefaults();
      List<Double> starts = new ArrayList<>();
      for (int run = 0; run < STARTS; run++) {
        try (Game game =
            processes.restore(build, Isolation.SANDBOX, TIMEOUT, stored).orElseThrow()) {
          long start = System.nanoTime();
          game.runtime().deal(DealSpec.of(setup, run));
          starts.add(Measurement.millisSince(start));
        }
      }
      new Measurement(
              id + ", from no process to a dealt board, median",
              Measurement.quantile(starts, 0.5),
              "ms")
          .atMost(1000);
      try (Game game = processes.restore(build, Isolation.SANDBOX, TIMEOUT, stored).orElseThrow()) {
        new Measurement(
                "  added to a move and its beats, p95",
                Measurement.quantile(addedToMoves(local.runtime(), game.runtime(), setup), 0.95),
                "ms")
            .atMost(5);
        new Measurement("  its process after those moves, resident", residentMebibytes(), "MiB")
            .atMost(90);
      }
    }
  }

  private static List<Double> addedToMoves(GameRuntime local, GameRuntime sandboxed, Setup setup) {
    List<Double> added = new ArrayList<>();
    Dice choices = Dice.of(1);
    for (int seed = 0; added.size() < MOVES; seed++) {
      Step here = local.deal(DealSpec.of(setup, seed));
      Step there = sandboxed.deal(DealSpec.of(setup, seed));
      while (here.board().standing().status() == Status.PLAYING) {
        Move move =
            choices.pick(
                here.board().moves().stream()
                    .filter(each -> each instanceof Move.Swap || each instanceof Move.Slide)
                    .toList());
        long start = System.nanoTime();
        here = local.play(here.state(), move, true);
        double inHost = Measurement.millisSince(start);
        start = System.nanoTime();
        there = sandboxed.play(there.state(), move, true);
        added.add(Measurement.millisSince(start) - inHost);
        if (!there.beats().equals(here.beats()) || !there.board().equals(here.board())) {
          throw new IllegalStateException("The sandbox played " + move + " differently");
        }
      }
    }
    return added;
  }

  private static double residentMebibytes() throws IOException {
    double kibibytes = 0;
    for (ProcessHandle process : ProcessHandle.current().descendants().toList()) {
      kibibytes +=
          Files.readAllLines(Path.of("/proc/" + process.pid() + "/status")).stream()
              .filter(line -> line.startsWith("VmRSS"))
              .mapToDouble(line -> Double.parseDouble(line.replaceAll("\\D", "")))
              .sum();
    }
    return kibibytes / 1024;
  }

  private static void simulations(ProductRunner product, String id, int games) throws IOException {
    ProductRunner inHost =
        new ProductRunner(product.home().resolveSibling("host"), product.environment());
    install(product, id, 0);
    List<Double> hostRates = new ArrayList<>();
    List<Double> sandboxRates = new ArrayList<>();
    for (int run = 0; run < SIMULATIONS; run++) {
      hostRates.add(SimulationBenchmark.rate(inHost, id + " --games " + games));
      sandboxRates.add(SimulationBenchmark.rate(product, id + " --games " + games));
    }
    new Measurement("  simulate, moves a second", Measurement.quantile(sandboxRates, 0.5), "")
        .atLeast(0.9, new Measurement("", Measurement.quantile(hostRates, 0.5), ""));
  }

  private static void updates(ProductRunner product, String id)
      throws IOException, InterruptedException {
    List<Double> updates = new ArrayList<>();
    try (PipeClient client = product.pipe()) {
      JsonObject dealt = client.ask("{'do':'new','save':true,'game':'" + id + "'}");
      client.move(dealt.getAsJsonArray("moves").get(0).getAsString());
      for (int patch = 1; patch <= UPDATES; patch++) {
        String version = install(product, id, patch);
        updates.add(
            InstallBenchmark.until(
                client,
                "{'do':'look'}",
                reply -> reply.get("version").getAsString().equals(version)));
      }
    }
    new Measurement("  a live update, p95", Measurement.quantile(updates, 0.95), "ms").atMost(1500);
  }

  /** A shipped game with another version has another hash, and so is an outside game. */
  private static String install(ProductRunner product, String id, int patch) throws IOException {
    String version = "9.0." + patch;
    Files.write(
        Files.createDirectories(product.home().resolve("plugins")).resolve(id + ".jar"),
        BundleClones.withVersion("plugins/" + id + ".jar", version));
    return version;
  }
}
