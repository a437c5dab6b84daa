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
import parlour.host.app.Product;

/** Start-up time, memory at the library, and the cost of a still board. Memory needs Linux. */
final class Starting {
  private static final int RUNS = 9;
  private static final Duration SETTLING = Duration.ofMillis(1500);
  private static final Duration WATCHING = Duration.ofSeconds(20);

  private record Start(double millis, double mebibytes) {}

  private Starting() {}

  static void measure(Product product) throws IOException, InterruptedException {
    Product plain =
        product.with("PARLOUR_JAVA_OPTIONS", "-Dparlour.trace=true").with("PARLOUR_NO_BUILD", "");
    Product crowded = new Product(plain.home().resolveSibling("crowded"), plain.environment());
    Clones.install(crowded.home().resolve("plugins"), 47, 15);
    List<ProcessBuilder> windows = List.of(bare(), fromCheckout(plain), fromCheckout(crowded));
    List<List<Start>> starts = List.of(new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
    // The first round fills the caches. The three take turns, so that drift touches each alike.
    for (int run = 0; run <= RUNS; run++) {
      for (int i = 0; i < windows.size(); i++) {
        Start start = start(windows.get(i));
        if (run > 0) {
          starts.get(i).add(start);
        }
      }
    }
    Figure bare =
        new Figure("Start of a bare JavaFX window", median(starts.get(0), Start::millis), "ms")
            .report();
    Figure own =
        new Figure("Start to the painted library", median(starts.get(1), Start::millis), "ms")
            .atMost(1.1, bare);
    new Figure("Start with 50 games and 20 themes", median(starts.get(2), Start::millis), "ms")
        .atMost(1.5, own);
    Figure bareMemory =
        new Figure(
                "Resident memory of a bare window", median(starts.get(0), Start::mebibytes), "MiB")
            .report();
    new Figure("Resident memory at the library", median(starts.get(1), Start::mebibytes), "MiB")
        .atMost(1.1, bareMemory);
    new Figure("A still match3 board", stillBoard(plain), "% of a core").atMost(1);
  }

  private static ProcessBuilder bare() {
    return Elsewhere.java(
        "--module-path",
        Product.FOLDER.resolve("lib/javafx").toString(),
        "--add-modules",
        "javafx.controls",
        "-cp",
        Elsewhere.testClasses("host/app"),
        BareWindow.class.getName());
  }

  /** Through {@code ./parlour}, so that its look for changed sources is counted. */
  private static ProcessBuilder fromCheckout(Product product) {
    return product.command().command(Elsewhere.ROOT.resolve("parlour").toString());
  }

  private static Start start(ProcessBuilder window) throws IOException, InterruptedException {
    long begun = System.nanoTime();
    Process process = window.redirectErrorStream(true).start();
    try {
      BufferedReader said = process.inputReader(UTF_8);
      List<String> before = said.lines().takeWhile(line -> !line.endsWith("painted")).toList();
      double millis = Figure.millisSince(begun);
      Thread.sleep(SETTLING.toMillis());
      if (!process.isAlive()) {
        throw new IOException("The window did not open: " + before);
      }
      return new Start(millis, resident(process));
    } finally {
      stop(process);
    }
  }

  private static double stillBoard(Product product) throws IOException, InterruptedException {
    Process process = product.command("play", "match3", "--seed", "1").start();
    try {
      Thread.sleep(WATCHING.toMillis() / 2);
      Duration before = process.info().totalCpuDuration().orElseThrow();
      Thread.sleep(WATCHING.toMillis());
      return 100.0
          * process.info().totalCpuDuration().orElseThrow().minus(before).toMillis()
          / WATCHING.toMillis();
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

  private static double median(List<Start> starts, ToDoubleFunction<Start> figure) {
    return Figure.quantile(starts.stream().map(figure::applyAsDouble).toList(), 0.5);
  }
}
