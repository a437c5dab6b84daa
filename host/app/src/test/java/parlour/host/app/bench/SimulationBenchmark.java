package parlour.host.app.bench;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import parlour.host.app.ProductRunner;

/** The figures that {@code parlour simulate} gives. */
final class SimulationBenchmark {
  private static final int RUNS = 3;

  private SimulationBenchmark() {}

  static void rules(ProductRunner product) throws IOException {
    List<Double> onOne = new ArrayList<>();
    List<Double> onTwo = new ArrayList<>();
    // They take turns, so that drift touches each alike.
    for (int run = 0; run < RUNS; run++) {
      onOne.add(rate(product, "2048 --games 300000"));
      onTwo.add(rate(product, "2048 --games 600000 --threads 2"));
    }
    Measurement one =
        new Measurement(
                "2048, random moves a second, one thread", Measurement.quantile(onOne, 0.5), "")
            .atLeast(1e6);
    new Measurement("2048, two threads", Measurement.quantile(onTwo, 0.5), "").atLeast(1.8, one);
    new Measurement(
            "match3 classic, random moves a second, one thread",
            rate(product, "match3 --games 40000"),
            "")
        .atLeast(2e5);
    ForkedBenchmarks.playouts();
  }

  static void advisor(ProductRunner product) {
    JsonObject quick =
        simulate(product, "2048 --player advisor --millis 1 --threads 2 --games 100");
    new Measurement(
            "2048 advisor at 1 ms, mean score of 100 games",
            quick.get("meanScore").getAsDouble(),
            "")
        .atLeast(160_000);
    new Measurement("  8192 reached", reached(quick, 8192), "%").atLeast(80);
    new Measurement(
            "  time taken for a move",
            2000 * quick.get("seconds").getAsDouble() / quick.get("moves").getAsDouble(),
            "ms")
        .atMost(1);
    JsonObject ore =
        simulate(product, "2048 --mode ore --player advisor --millis 1 --threads 2 --games 100");
    new Measurement("The same in ore, mean score", ore.get("meanScore").getAsDouble(), "")
        .atLeast(55_000);
    int games = Integer.getInteger("games", 4);
    JsonObject slow =
        simulate(product, "2048 --player advisor --millis 10 --threads 2 --games " + games);
    new Measurement(
            "2048 advisor at 10 ms, mean score of " + games + " games",
            slow.get("meanScore").getAsDouble(),
            "")
        .report();
    new Measurement("  8192 reached", reached(slow, 8192), "%").report();
  }

  /** The advisor has all the time that it wants, so these figures are the same on any machine. */
  static void match3Levels(ProductRunner product) {
    for (int level = 1; level <= 80; level++) {
      String run =
          "match3 --mode adventure --set level="
              + level
              + " --player advisor --millis 60000 --threads 2 --games 60";
      double wins = 100 * simulate(product, run, 5000).get("wins").getAsDouble() / 60;
      new Measurement("match3 level " + level + ", won by the advisor", wins, "%").atLeast(35);
    }
  }

  private static double reached(JsonObject report, int tile) {
    JsonObject counts =
        report.getAsJsonObject("counters").getAsJsonObject("highest").getAsJsonObject("counts");
    int games =
        counts.keySet().stream()
            .filter(highest -> Long.parseLong(highest) >= tile)
            .mapToInt(highest -> counts.get(highest).getAsInt())
            .sum();
    return 100.0 * games / report.get("games").getAsInt();
  }

  static double rate(ProductRunner product, String arguments) {
    JsonObject report = simulate(product, arguments);
    return report.get("moves").getAsDouble() / report.get("seconds").getAsDouble();
  }

  private static JsonObject simulate(ProductRunner product, String arguments) {
    return simulate(product, arguments, 1);
  }

  private static JsonObject simulate(ProductRunner product, String arguments, int seed) {
    ProductRunner.CommandResult result =
        product.run(("simulate " + arguments + " --seed " + seed + " --json").split(" ", -1));
    if (result.status() != 0) {
      throw new IllegalStateException(result.err());
    }
    return JsonParser.parseString(result.out()).getAsJsonObject();
  }
}
