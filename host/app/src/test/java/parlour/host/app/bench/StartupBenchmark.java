package parlour.host.app.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToDoubleFunction;
import parlour.host.app.ProductRunner;

/** Start-up time, memory at the library, and the cost of a still board. Memory needs Linux. */
final class StartupBenchmark {
  private static final int RUNS = 9;
  private static final Duration SETTLE_TIME = Duration.ofMillis(1500);
  private static final Duration IDLE_SAMPLE_TIME = Duration.ofSeconds(20);

  private record StartupSample(double millis, double mebibytes) {}

  private StartupBenchmark() {}

  static void measure(ProductRunner product) throws IOException, InterruptedException {
    ProductRunner plain =
        product.with("PARLOUR_JAVA_OPTIONS", "-Dparlour.trace=true").with("PARLOUR_NO_BUILD", "");
    ProductRunner crowded =
        new ProductRunner(plain.home().resolveSibling("crowded"), plain.environment());
    BundleClones.install(crowded.home().resolve("plugins"), 47, 15);
    List<ProcessBuilder> windows = List.of(bare(), fromCheckout(plain), fromCheckout(crowded));
    List<List<StartupSample>> starts =
        List.of(new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
    // The first round fills the caches. The three take turns, so that drift touches each alike.
    for (int run = 0; run <= RUNS; run++) {
      for (int i = 0; i < windows.size(); i++) {
        StartupSample start = start(windows.get(i));
        if (run > 0) {
          starts.get(i).add(start);
        }
      }
    }
    Measurement bare =
        new Measurement(
                "Start of a bare JavaFX window", median(starts.get(0), StartupSample::millis), "ms")
            .report();
    Measurement own =
        new Measurement(
                "Start to the painted library", median(starts.get(1), StartupSample::millis), "ms")
            .atMost(1.1, bare);
    new Measurement(
            "Start with 50 games and 20 themes", median(starts.get(2), StartupSample::millis), "ms")
        .atMost(1.5, own);
    Measurement bareMemory =
        new Measurement(
                "Resident memory of a bare window",
                median(starts.get(0), StartupSample::mebibytes),
                "MiB")
            .report();
    new Measurement(
            "Resident memory at the library",
            median(starts.get(1), StartupSample::mebibytes),
            "MiB")
        .atMost(1.1, bareMemory);
    new Measurement("A still match3 board", stillBoard(plain), "% of a core").atMost(1);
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
