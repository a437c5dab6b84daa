package parlour.host.app.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.ToDoubleFunction;
import parlour.host.app.ProductRunner;

/** Start-up time, memory at the library, and the cost of a still board. Memory needs Linux. */
final class StartupBenchmark {
  private static final int RUNS = 9;

  /** One start makes the class archive and fills the caches, and the next checks the archive. */
  private static final int WARM_UP_RUNS = 2;

  private static final Duration SETTLE_TIME = Duration.ofMillis(1500);
  private static final Duration IDLE_SAMPLE_TIME = Duration.ofSeconds(20);

  private record StartupSample(double millis, double mebibytes) {}

  private StartupBenchmark() {}

  static void measure(ProductRunner product) throws IOException, InterruptedException {
    ProductRunner plain = traced(product).with("PARLOUR_NO_BUILD", "");
    ProductRunner crowded = beside(plain, "crowded");
    BundleClones.install(crowded.home().resolve("plugins"), 50, 15);
    List<List<StartupSample>> starts =
        takeTurns(List.of(run -> bare(), run -> fromCheckout(plain), run -> fromCheckout(crowded)));
    Measurement bare = time("Start of a bare JavaFX window", starts.get(0)).report();
    Measurement own = time("Start to the painted library", starts.get(1)).atMost(0.9, bare);
    time("Start with 50 outside games and 20 themes", starts.get(2)).atMost(1.15, own);
    Measurement bareMemory = memory("Resident memory of a bare window", starts.get(0)).report();
    memory("Resident memory at the library", starts.get(1)).atMost(0.85, bareMemory);
    new Measurement("A still match3 board", stillBoard(plain), "% of a core").atMost(1);
  }

  /** What {@code ./parlour package} left, beside a bare window on the Java that runs this. */
  static void packaged(ProductRunner product) throws IOException, InterruptedException {
    Path script = ProductRunner.FOLDER.resolveSibling("dist/parlour/bin/parlour");
    if (!Files.exists(script)) {
      System.out.println("There is no package to time. Run ./parlour package first.");
      return;
    }
    ProductRunner used = traced(product);
    List<List<StartupSample>> starts =
        takeTurns(
            List.of(
                run -> bare(),
                run -> used.command().command(script.toString()),
                run -> {
                  ProductRunner fresh = beside(used, "new-" + run);
                  return fresh
                      .with("XDG_CACHE_HOME", fresh.home() + "-cache")
                      .command()
                      .command(script.toString());
                }));
    Measurement bare = time("Start of a bare JavaFX window", starts.get(0)).report();
    time("Start of the package", starts.get(1)).atMost(0.7, bare);
    time("Its very first start", starts.get(2)).atMost(1.3, bare);
  }

  /** {@code parlour list}, beside that of the built release 1.0.0 in {@code PARLOUR_BASELINE}. */
  static void list(ProductRunner product) throws IOException, InterruptedException {
    List<ProcessBuilder> commands = new ArrayList<>(List.of(product.command("list")));
    String baseline = System.getenv("PARLOUR_BASELINE");
    if (baseline != null) {
      commands.add(
          beside(product, "baseline").command().command(baseline + "/bin/parlour", "list"));
    }
    List<List<Double>> times = List.of(new ArrayList<>(), new ArrayList<>());
    for (int run = -WARM_UP_RUNS; run < RUNS; run++) {
      for (int i = 0; i < commands.size(); i++) {
        long begun = System.nanoTime();
        if (commands.get(i).redirectOutput(Redirect.DISCARD).start().waitFor() != 0) {
          throw new IOException(commands.get(i).command() + " failed");
        } else if (run >= 0) {
          times.get(i).add(Measurement.millisSince(begun));
        }
      }
    }
    Measurement own =
        new Measurement("parlour list", Measurement.quantile(times.get(0), 0.5), "ms");
    if (baseline == null) {
      own.report();
    } else {
      own.atMost(0.6, new Measurement("", Measurement.quantile(times.get(1), 0.5), "ms"));
    }
  }

  /** The windows take turns, so that drift touches each alike. */
  private static List<List<StartupSample>> takeTurns(List<IntFunction<ProcessBuilder>> windows)
      throws IOException, InterruptedException {
    List<List<StartupSample>> starts = new ArrayList<>();
    windows.forEach(window -> starts.add(new ArrayList<>()));
    for (int run = -WARM_UP_RUNS; run < RUNS; run++) {
      for (int i = 0; i < windows.size(); i++) {
        StartupSample start = start(windows.get(i).apply(run));
        if (run >= 0) {
          starts.get(i).add(start);
        }
      }
    }
    return starts;
  }

  private static ProductRunner traced(ProductRunner product) {
    return product.with("PARLOUR_JAVA_OPTIONS", "-Dparlour.trace=true");
  }

  private static ProductRunner beside(ProductRunner product, String profile) {
    return new ProductRunner(product.home().resolveSibling(profile), product.environment());
  }

  private static Measurement time(String what, List<StartupSample> starts) {
    return new Measurement(what, median(starts, StartupSample::millis), "ms");
  }

  private static Measurement memory(String what, List<StartupSample> starts) {
    return new Measurement(what, median(starts, StartupSample::mebibytes), "MiB");
  }

  private static ProcessBuilder bare() {
    return ForkedBenchmarks.java(
        "--module-path",
        ProductRunner.FOLDER.resolve("lib/javafx").toString(),
        "--add-modules",
        "javafx.controls",
        "-cp",
        ForkedBenchmarks.testClasses("host/app"),
        BareWindow.class.getName());
  }

  /** Through {@code ./parlour}, so that its look for changed sources is counted. */
  private static ProcessBuilder fromCheckout(ProductRunner product) {
    return product.command().command(ForkedBenchmarks.ROOT.resolve("parlour").toString());
  }

  private static StartupSample start(ProcessBuilder window)
      throws IOException, InterruptedException {
    long begun = System.nanoTime();
    Process process = window.redirectErrorStream(true).start();
    try {
      BufferedReader said = process.inputReader(UTF_8);
      List<String> before = said.lines().takeWhile(line -> !line.endsWith("painted")).toList();
      double millis = Measurement.millisSince(begun);
      Thread.sleep(SETTLE_TIME.toMillis());
      if (!process.isAlive()) {
        throw new IOException("The window did not open: " + before);
      }
      return new StartupSample(millis, resident(process));
    } finally {
      stop(process);
    }
  }

  private static double stillBoard(ProductRunner product) throws IOException, InterruptedException {
    Process process = product.command("play", "match3", "--seed", "1").start();
    try {
      Thread.sleep(IDLE_SAMPLE_TIME.toMillis() / 2);
      Duration before = process.info().totalCpuDuration().orElseThrow();
      Thread.sleep(IDLE_SAMPLE_TIME.toMillis());
      return 100.0
          * process.info().totalCpuDuration().orElseThrow().minus(before).toMillis()
          / IDLE_SAMPLE_TIME.toMillis();
    } finally {
      stop(process);
    }
  }

  private static double resident(Process process) throws IOException {
    return Files.readAllLines(Path.of("/proc", Long.toString(process.pid()), "status")).stream()
            .filter(line -> line.startsWith("VmRSS"))
            .mapToDouble(line -> Double.parseDouble(line.replaceAll("\\D", "")))
            .sum()
        / 1024;
  }

  private static void stop(Process process) throws InterruptedException {
    process.toHandle().destroy();
    process.waitFor();
  }

  private static double median(List<StartupSample> starts, ToDoubleFunction<StartupSample> figure) {
    return Measurement.quantile(starts.stream().map(figure::applyAsDouble).toList(), 0.5);
  }
}
