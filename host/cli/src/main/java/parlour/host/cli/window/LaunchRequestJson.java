package parlour.host.cli.window;

import static parlour.host.base.profile.JsonLines.number;
import static parlour.host.base.profile.JsonLines.optionalText;
import static parlour.host.base.profile.JsonLines.text;

import com.google.gson.JsonObject;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import parlour.host.base.profile.JsonLines;
import parlour.host.play.deal.DealRequest;

/** A request on its way from a second launch to the open window. */
final class LaunchRequestJson {
  private LaunchRequestJson() {}

  static String write(LaunchRequest request) {
    JsonObject json = new JsonObject();
    if (request instanceof LaunchRequest.Play play) {
      json.addProperty("game", play.game());
      play.theme().ifPresent(theme -> json.addProperty("theme", theme));
      play.deal().ifPresent(dealRequest -> json.add("wish", write(dealRequest)));
    } else if (request instanceof LaunchRequest.Code code) {
      json.addProperty("code", code.code());
    } else if (request instanceof LaunchRequest.Replay replay) {
      json.addProperty("replay", replay.file().toAbsolutePath().toString());
    }
    return json.toString();
  }

  static LaunchRequest read(String line) {
    JsonObject json = JsonLines.parse(line);
    if (json.has("game")) {
      Optional<DealRequest> dealRequest =
          Optional.ofNullable(json.getAsJsonObject("wish")).map(LaunchRequestJson::readDeal);
      return new LaunchRequest.Play(text(json, "game"), dealRequest, optionalText(json, "theme"));
    } else if (json.has("code")) {
      return new LaunchRequest.Code(text(json, "code"));
    }
    return json.has("replay")
        ? new LaunchRequest.Replay(Path.of(text(json, "replay")))
        : new LaunchRequest.Library();
  }

  private static JsonObject write(DealRequest dealRequest) {
    JsonObject json = new JsonObject();
    JsonObject options = new JsonObject();
    dealRequest.options().forEach(options::addProperty);
    json.add("options", options);
    dealRequest.mode().ifPresent(mode -> json.addProperty("mode", mode));
    dealRequest.seed().ifPresent(seed -> json.addProperty("seed", seed));
    dealRequest.position().ifPresent(position -> json.addProperty("position", position));
    dealRequest.pack().ifPresent(pack -> json.addProperty("pack", pack));
    return json;
  }

  private static DealRequest readDeal(JsonObject json) {
    Map<String, String> options = new LinkedHashMap<>();
    json.getAsJsonObject("options")
        .asMap()
        .forEach((id, value) -> options.put(id, value.getAsString()));
    return new DealRequest(
        optionalText(json, "mode"),
        options,
        json.has("seed") ? OptionalLong.of(number(json, "seed")) : OptionalLong.empty(),
        optionalText(json, "position"),
        optionalText(json, "pack"));
  }
}
