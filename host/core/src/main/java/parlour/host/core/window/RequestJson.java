package parlour.host.core.window;

import static parlour.host.core.profile.JsonLines.number;
import static parlour.host.core.profile.JsonLines.optionalText;
import static parlour.host.core.profile.JsonLines.text;

import com.google.gson.JsonObject;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import parlour.host.core.deal.Wish;
import parlour.host.core.profile.JsonLines;

/** A request on its way from a second launch to the open window. */
final class RequestJson {
  private RequestJson() {}

  static String write(Request request) {
    JsonObject json = new JsonObject();
    if (request instanceof Request.Play play) {
      json.addProperty("game", play.game());
      play.theme().ifPresent(theme -> json.addProperty("theme", theme));
      play.wish().ifPresent(wish -> json.add("wish", write(wish)));
    } else if (request instanceof Request.Code code) {
      json.addProperty("code", code.code());
    } else if (request instanceof Request.Replay replay) {
      json.addProperty("replay", replay.file().toAbsolutePath().toString());
    }
    return json.toString();
  }

  static Request read(String line) {
    JsonObject json = JsonLines.parse(line);
    if (json.has("game")) {
      Optional<Wish> wish =
          Optional.ofNullable(json.getAsJsonObject("wish")).map(RequestJson::wish);
      return new Request.Play(text(json, "game"), wish, optionalText(json, "theme"));
    } else if (json.has("code")) {
      return new Request.Code(text(json, "code"));
    }
    return json.has("replay")
        ? new Request.Replay(Path.of(text(json, "replay")))
        : new Request.Library();
  }

  private static JsonObject write(Wish wish) {
    JsonObject json = new JsonObject();
    JsonObject options = new JsonObject();
    wish.options().forEach(options::addProperty);
    json.add("options", options);
    wish.mode().ifPresent(mode -> json.addProperty("mode", mode));
    wish.seed().ifPresent(seed -> json.addProperty("seed", seed));
    wish.position().ifPresent(position -> json.addProperty("position", position));
    return json;
  }

  private static Wish wish(JsonObject json) {
    Map<String, String> options = new LinkedHashMap<>();
    json.getAsJsonObject("options")
        .asMap()
        .forEach((id, value) -> options.put(id, value.getAsString()));
    return new Wish(
        optionalText(json, "mode"),
        options,
        json.has("seed") ? OptionalLong.of(number(json, "seed")) : OptionalLong.empty(),
        optionalText(json, "position"));
  }
}
