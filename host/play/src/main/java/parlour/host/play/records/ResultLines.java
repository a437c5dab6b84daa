package parlour.host.play.records;

import static parlour.host.base.profile.JsonLines.number;
import static parlour.host.base.profile.JsonLines.text;

import com.google.gson.JsonObject;
import java.time.Duration;
import java.time.Instant;
import java.util.Locale;
import parlour.api.Status;
import parlour.host.base.profile.JsonLines;
import parlour.host.play.deal.DealJson;

/** A result as a line of a records file; see docs/formats.md. */
final class ResultLines {
  static final int NEWEST_FORMAT = 2;

  private ResultLines() {}

  static String write(GameResult result) {
    JsonObject json = new JsonObject();
    // A reader of format 1 would take a pack's level for one of the game's own.
    json.addProperty("format", result.deal().packLevel().isPresent() ? NEWEST_FORMAT : 1);
    json.addProperty("id", result.id());
    DealJson.write(result.deal(), json);
    json.addProperty("started", result.started().toString());
    json.addProperty("status", result.status().name().toLowerCase(Locale.ROOT));
    json.addProperty("over", result.isOver());
    json.addProperty("value", result.value());
    json.addProperty("stars", result.stars());
    json.addProperty("turns", result.turns());
    json.addProperty("ms", result.time().toMillis());
    json.addProperty("assisted", result.assisted());
    if (!result.earns()) {
      json.addProperty("earns", false);
    }
    return json.toString();
  }

  static GameResult read(JsonObject json) {
    return new GameResult(
        text(json, "id"),
        DealJson.read(json),
        Instant.parse(text(json, "started")),
        Status.valueOf(text(json, "status").toUpperCase(Locale.ROOT)),
        Boolean.parseBoolean(text(json, "over")),
        number(json, "value"),
        Math.toIntExact(number(json, "stars")),
        Math.toIntExact(number(json, "turns")),
        Duration.ofMillis(number(json, "ms")),
        Boolean.parseBoolean(text(json, "assisted")),
        JsonLines.optionalText(json, "earns").map(Boolean::parseBoolean).orElse(true));
  }
}
