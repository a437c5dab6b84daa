package parlour.host.app.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import parlour.api.Dice;
import parlour.host.app.ProductRunner;

/** A Sokoban collection of 5,000 levels: its install, the start with it installed, and its map. */
final class PackBenchmark {
  private static final int LEVELS = 5_000;
  private static final int RUNS = 5;
  private static final String CELLS = "@$$$$...." + "#".repeat(21) + " ".repeat(110);

  private PackBenchmark() {}

  static void measure(ProductRunner product) throws IOException {
    product.run("install", "sokoban");
    Path file = product.home().resolveSibling("large.xsb");
    List<Double> installs = new ArrayList<>();
    for (int run = 0; run <= RUNS; run++) {
      Files.writeString(file, collection(Dice.of(run)));
      long start = System.nanoTime();
      ProductRunner.CommandResult result = product.run("install", file.toString());
      installs.add(Measurement.millisSince(start));
      if (result.status() != 0 || !result.err().isEmpty()) {
        throw new IOException("The pack was not installed whole: " + result.err());
      }
    }
    // The first run also makes the class-data archive.
    new Measurement(
            "The whole of parlour install for 5,000 levels, median",
            Measurement.quantile(installs.subList(1, RUNS + 1), 0.5),
            "ms")
        .atMost(2_000);
    Map<String, Double> seen = ForkedBenchmarks.inTheWindow(product, "pack-map");
    new Measurement("Frame time in scrolling its map, p95", seen.get("pack-map.frame.p95"), "ms")
        .atMost(12);
    new Measurement("  processor time of a frame, p95", seen.get("pack-map.frame-cpu.p95"), "ms")
        .report();
  }

  /** Rooms of 16 by 12 cells, about a megabyte in all, with walls, boxes and goals at random. */
  private static String collection(Dice dice) {
    StringBuilder text = new StringBuilder();
    for (int level = 1; level <= LEVELS; level++) {
      List<String> cells = dice.shuffled(CELLS.chars().mapToObj(Character::toString).toList());
      text.append("; Room ").append(level).append('\n').append("#".repeat(16)).append('\n');
      for (int row = 0; row < 10; row++) {
        text.append('#')
            .append(String.join("", cells.subList(14 * row, 14 * row + 14)))
            .append("#\n");
      }
      text.append("#".repeat(16)).append("\n\n");
    }
    return text.toString();
  }
}
