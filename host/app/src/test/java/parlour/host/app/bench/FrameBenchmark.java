package parlour.host.app.bench;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import parlour.host.app.ProductRunner;

/** Frames, latency, theme swaps and endurance, in the real window with software rendering. */
final class FrameBenchmark {
  private FrameBenchmark() {}

  static void frames(ProductRunner product) throws IOException {
    Map<String, Double> seen =
        ForkedBenchmarks.inTheWindow(product, "cascade", "pick", "slide", "map", "themes");
    frame("a match3 cascade", seen, "cascade");
    frame("a pick in summit", seen, "pick");
    frame("an 8x8 slide in 2048", seen, "slide");
    frame("the scrolling map", seen, "map");
    new Measurement("A swap between loaded themes, p95", seen.get("theme-swap.p95"), "ms")
        .atMost(100);
    Measurement before =
        new Measurement("Heap before 100 swaps", seen.get("theme-swap.heap-before"), "MB").report();
    new Measurement("Heap after 100 swaps", seen.get("theme-swap.heap-after"), "MB")
        .atMost(1.05, before);
  }

  static void catalogueGames(ProductRunner product) throws IOException {
    String[] cases = {"solitaire", "sudoku", "nonogram", "reversi", "sokoban", "mahjong", "win"};
    Map<String, Double> seen = ForkedBenchmarks.inTheWindow(product, cases);
    for (String name : cases) {
      frame(name.equals("win") ? "Solitaire's win" : name, seen, name);
    }
  }

  static void latency(ProductRunner product) throws IOException {
    Map<String, Double> seen = ForkedBenchmarks.inTheWindow(product, "latency");
    new Measurement("Input to the first changed frame, median", seen.get("latency.p50"), "ms")
        .report();
    new Measurement("  p99 of 1,000 moves", seen.get("latency.p99"), "ms").atMost(33);
    for (String name : List.of("cascade", "pick", "slide")) {
      new Measurement("  p99 of each " + name, seen.get(name + ".latency.p99"), "ms").report();
    }
  }

  static void soak(ProductRunner product) throws IOException {
    Map<String, Double> seen = ForkedBenchmarks.inTheWindow(product, "soak");
    new Measurement("Moves of autoplay across games and themes", seen.get("soak.moves"), "")
        .report();
    for (String what : List.of("heap", "threads", "files")) {
      String unit = what.equals("heap") ? "MB" : "";
      Measurement early =
          new Measurement(
                  "  " + what + " a third of the way", seen.get("soak." + what + "-early"), unit)
              .report();
      new Measurement("  " + what + " at the end", seen.get("soak." + what + "-late"), unit)
          .atMost(1.1, early);
    }
  }

  private static void frame(String what, Map<String, Double> seen, String name) {
    new Measurement("Frame time in " + what + ", p95", seen.get(name + ".frame.p95"), "ms")
        .atMost(12);
  }
}
