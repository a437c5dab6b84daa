package parlour.host.play.deal;

import static parlour.host.base.profile.JsonLines.number;
import static parlour.host.base.profile.JsonLines.optionalText;
import static parlour.host.base.profile.JsonLines.text;

import com.google.gson.JsonObject;
import java.time.LocalDate;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import parlour.api.Setup;

/** A deal's keys, as saves and records store them. */
public final class DealJson {
  private DealJson() {}

  /** Adds the deal's keys to an object. */
  public static void write(Deal deal, JsonObject json) {
    JsonObject options = new JsonObject();
    deal.setup().options().forEach(options::addProperty);
    json.addProperty("game", deal.game());
    json.addProperty("mode", deal.setup().mode());
    json.add("options", options);
    json.addProperty("seed", deal.seed());
    deal.position().ifPresent(position -> json.addProperty("position", position));
    deal.daily().ifPresent(date -> json.addProperty("daily", date.toString()));
    if (deal.mustWin()) {
      json.addProperty("mustWin", true);
    }
    deal.packLevel().ifPresent(level -> json.add("pack", write(level)));
  }

  /** Reads them back, or throws a {@link RuntimeException}. */
  public static Deal read(JsonObject json) {
    Map<String, String> options = new HashMap<>();
    JsonObject stored = json.getAsJsonObject("options");
    stored.keySet().forEach(option -> options.put(option, text(stored, option)));
    return new Deal(
        text(json, "game"),
        new Setup(text(json, "mode"), options),
        number(json, "seed"),
        optionalText(json, "position"),
        optionalText(json, "daily").map(LocalDate::parse),
        optionalText(json, "mustWin").filter(Boolean::parseBoolean).isPresent(),
        Optional.ofNullable(json.getAsJsonObject("pack")).map(DealJson::level));
  }

  private static JsonObject write(DealtLevel level) {
    JsonObject json = new JsonObject();
    json.addProperty("id", level.pack());
    json.addProperty("level", level.number());
    json.addProperty("title", level.title());
    json.addProperty("text", level.text());
    return json;
  }

  private static DealtLevel level(JsonObject json) {
    return new DealtLevel(
        text(json, "id"),
        Math.toIntExact(number(json, "level")),
        text(json, "title"),
        text(json, "text"));
  }
}
