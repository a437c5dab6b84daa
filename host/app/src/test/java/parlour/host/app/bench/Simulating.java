package parlour.host.app.bench;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import parlour.host.app.Product;

/** The figures that {@code parlour simulate} gives. */
final class Simulating {
  private static final int RUNS = 3;

  private Simulating() {}

  static void rules(Product product) throws IOException {
    List<Double> onOne = new ArrayList<>();
    List<Double> onTwo = new ArrayList<>();
    // They take turns, so that drift touches each alike.
    for (int run = 0; run < RUNS; run++) {
      onOne.add(rate(product, "2048 --games 300000"));
      onTwo.add(rate(product, "2048 --games 600000 --threads 2"));
    }
    Figure one =
        new Figure("2048, random moves a second, one thread", Figure.quantile(onOne, 0.5), "")
            .atLeast(1e6);
    new Figure("2048, two threads", Figure.quantile(onTwo, 0.5), "").atLeast(1.8, one);
    new Figure(
            "match3 classic, random moves a second, one thread",
            rate(product, "match3 --games 40000"),
            "")
        .atLeast(2e5);
    Elsewhere.playouts();
  }

  static void advisor(Product product) {
    JsonObject quick =
        simulate(product, "2048 --player advisor --millis 1 --threads 2 --games 100");
    new Figure(
            "2048 advisor at 1 ms, mean score of 100 games",
            quick.get("meanScore").getAsDouble(),
            "")
        .atLeast(160_000);
    new Figure("  8192 reached", reached(quick, 8192), "%").atLeast(80);
    new Figure(
            "  time taken for a move",
            2000 * quick.get("seconds").getAsDouble() / quick.get("moves").getAsDouble(),
            "ms")
        .atMost(1);
    int games = Integer.getInteger("games", 4);
    JsonObject slow =
        simulate(product, "2048 --player advisor --millis 10 --threads 2 --games " + games);
    new Figure(
            "2048 advisor at 10 ms, mean score of " + games + " games",
            slow.get("meanScore").getAsDouble(),
            "")
        .report();
    new Figure("  8192 reached", reached(slow, 8192), "%").report();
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

  private static double rate(Product product, String arguments) {
    JsonObject report = simulate(product, arguments);
    return report.get("moves").getAsDouble() / report.get("seconds").getAsDouble();
  }

  private static JsonObject simulate(Product product, String arguments) {
    Product.Ending ending =
        product.run(("simulate " + arguments + " --seed 1 --json").split(" ", -1));
    if (ending.status() != 0) {
      throw new IllegalStateException(ending.err());
    }
    return JsonParser.parseString(ending.out()).getAsJsonObject();
  }
}
