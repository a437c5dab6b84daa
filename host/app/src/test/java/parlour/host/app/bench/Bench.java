package parlour.host.app.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import parlour.host.app.ProductRunner;

/** {@code ./parlour bench [PART]...}: every figure of docs/performance.md, beside its baseline. */
public final class Bench {
  /** Measures one subject, on a profile of its own. */
  interface Benchmark {
    void measure(ProductRunner product) throws Exception;
  }

  private Bench() {}

  public static void main(String[] asked) throws Exception {
    Map<String, Benchmark> parts = new LinkedHashMap<>();
    parts.put("start", StartupBenchmark::measure);
    parts.put("package", StartupBenchmark::packaged);
    parts.put("list", StartupBenchmark::list);
    parts.put("window", FrameBenchmark::frames);
    parts.put("games", FrameBenchmark::catalogueGames);
    parts.put("latency", FrameBenchmark::latency);
    parts.put("rules", SimulationBenchmark::rules);
    parts.put("match3", SimulationBenchmark::match3Levels);
    parts.put("reversi", product -> ReversiBenchmark.measure());
    parts.put("solitaire", product -> SolitaireBenchmark.measure());
    parts.put("tiletray", product -> TileTrayBenchmark.measure());
    parts.put("puzzles", product -> PuzzleBenchmark.measure());
    parts.put("install", InstallBenchmark::measure);
    parts.put("packs", PackBenchmark::measure);
    parts.put("sandbox", SandboxBenchmark::measure);
    parts.put("saves", SaveBenchmark::measure);
    parts.put("kills", SaveBenchmark::kills);
    parts.put("soak", FrameBenchmark::soak);
    parts.put("advisor", SimulationBenchmark::advisor);
    if (!parts.keySet().containsAll(List.of(asked))) {
      System.err.println("Usage: parlour bench [PART]..., where the parts are " + parts.keySet());
      System.exit(List.of(asked).contains("--help") ? 0 : 2);
    }
    Measurement.heading();
    for (String name : asked.length == 0 ? parts.keySet() : List.of(asked)) {
      Path folder = Files.createTempDirectory("parlour-bench");
      try {
        parts
            .get(name)
            .measure(
                new ProductRunner(
                    folder.resolve("profile"),
                    Map.of("XDG_CACHE_HOME", folder.resolve("cache").toString())));
      } finally {
        delete(folder);
      }
    }
  }

  private static void delete(Path folder) throws IOException {
    try (Stream<Path> files = Files.walk(folder)) {
      for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
        Files.delete(file);
      }
    }
  }
}
