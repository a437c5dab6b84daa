package parlour.host.app.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import parlour.host.app.Product;

/** {@code ./parlour bench [PART]...}: every figure of docs/performance.md, beside its baseline. */
public final class Bench {
  /** Measures one subject, on a profile of its own. */
  interface Part {
    void measure(Product product) throws Exception;
  }

  private Bench() {}

  public static void main(String[] asked) throws Exception {
    Map<String, Part> parts = new LinkedHashMap<>();
    parts.put("start", Starting::measure);
    parts.put("window", Playing::frames);
    parts.put("rules", Simulating::rules);
    parts.put("tiletray", product -> Solving.measure());
    parts.put("install", Installing::measure);
    parts.put("saves", Saving::measure);
    parts.put("soak", Playing::soak);
    parts.put("advisor", Simulating::advisor);
    if (!parts.keySet().containsAll(List.of(asked))) {
      System.err.println("Usage: parlour bench [PART]..., where the parts are " + parts.keySet());
      System.exit(List.of(asked).contains("--help") ? 0 : 2);
    }
    Figure.heading();
    for (String name : asked.length == 0 ? parts.keySet() : List.of(asked)) {
      Path folder = Files.createTempDirectory("parlour-bench");
      try {
        parts
            .get(name)
            .measure(
                new Product(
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
