package parlour.host.cli.simulate;

import static java.util.Locale.ROOT;

import com.google.gson.JsonObject;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** A simulation's figures, for a script or a person. */
record SimulationReport(SimulationPlan plan, SimulationTotals tally, double seconds) {
  private static final List<Map.Entry<String, Double>> QUANTILES =
      List.of(
          Map.entry("min", 0.0),
          Map.entry("p10", 0.1),
          Map.entry("median", 0.5),
          Map.entry("p90", 0.9),
          Map.entry("max", 1.0));

  /** With no more different values than this, each is counted, as suits 2048's highest tile. */
  private static final int MAX_LISTED_VALUES = 12;

  String json() {
    JsonObject counters = new JsonObject();
    tally.counters.forEach((id, histogram) -> counters.add(id, json(histogram)));
    JsonObject json = new JsonObject();
    json.addProperty("game", plan.firstDeal().game());
    json.addProperty("mode", plan.firstDeal().setup().mode());
    json.addProperty("seed", plan.firstDeal().seed());
    json.addProperty("games", tally.scores.size());
    json.addProperty("wins", tally.wins);
    json.addProperty("draws", tally.draws);
    json.addProperty("cutOff", tally.cutOff);
    json.addProperty("meanScore", tally.scores.mean());
    json.addProperty("moves", tally.moves);
    json.addProperty("seconds", seconds);
    json.add("scores", json(tally.scores));
    json.add("counters", counters);
    return json.toString();
  }

  String table() {
    long games = tally.scores.size();
    List<String> lines = new ArrayList<>();
    lines.add(
        String.format(
            ROOT,
            "%s, %s: %,d games from seed %d",
            plan.firstDeal().game(),
            plan.firstDeal().setup().mode(),
            games,
            plan.firstDeal().seed()));
    lines.add(
        String.format(
            ROOT,
            "Won %,d (%.1f%%); drawn %,d; cut off %,d",
            tally.wins,
            100.0 * tally.wins / games,
            tally.draws,
            tally.cutOff));
    lines.add(
        String.format(
            ROOT,
            "%,d moves in %.2f s: %,.0f a second",
            tally.moves,
            seconds,
            tally.moves / seconds));
    lines.add("");
    lines.add(
        String.format(ROOT, "%-14s%12s", "", "mean")
            + QUANTILES.stream()
                .map(each -> String.format(ROOT, "%11s", each.getKey()))
                .collect(Collectors.joining()));
    lines.add(row("score", tally.scores));
    tally.counters.forEach((id, histogram) -> lines.add(row(id, histogram)));
    tally.counters.forEach((id, histogram) -> lines.addAll(shares(id, histogram)));
    return String.join(System.lineSeparator(), lines);
  }

  private static JsonObject json(Histogram histogram) {
    JsonObject json = new JsonObject();
    json.addProperty("mean", histogram.mean());
    QUANTILES.forEach(each -> json.addProperty(each.getKey(), histogram.quantile(each.getValue())));
    if (histogram.counts().size() <= MAX_LISTED_VALUES) {
      JsonObject counts = new JsonObject();
      histogram.counts().forEach((value, count) -> counts.addProperty(value.toString(), count));
      json.add("counts", counts);
    }
    return json;
  }

  private static String row(String name, Histogram histogram) {
    return String.format(ROOT, "%-14s%,12.1f", name, histogram.mean())
        + QUANTILES.stream()
            .map(each -> String.format(ROOT, "%,11d", histogram.quantile(each.getValue())))
            .collect(Collectors.joining());
  }

  private static List<String> shares(String name, Histogram histogram) {
    int values = histogram.counts().size();
    if (values == 1 || values > MAX_LISTED_VALUES || values * 2L > histogram.size()) {
      return List.of();
    }
    return List.of(
        histogram.counts().entrySet().stream()
            .map(
                each ->
                    String.format(
                        ROOT,
                        "%d in %.1f%%",
                        each.getKey(),
                        100.0 * each.getValue() / histogram.size()))
            .collect(Collectors.joining(", ", name + ": ", "")));
  }
}
