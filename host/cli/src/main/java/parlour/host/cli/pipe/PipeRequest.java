package parlour.host.cli.pipe;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import java.math.BigDecimal;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import parlour.host.base.profile.JsonLines;
import parlour.host.base.settings.Setting;
import parlour.host.base.text.MessageBundle;
import parlour.host.base.text.Spelling;

/** One request. Asking for a field that is missing or of the wrong type refuses, naming it. */
record PipeRequest(JsonObject json) {
  private static final MessageBundle TEXTS = MessageBundle.beside(PipeRequest.class);
  private static final int MAX_NUMBER_LENGTH = 40;

  static PipeRequest parse(String line) {
    if (line.length() > BoundedLineReader.MAX_LINE_LENGTH) {
      throw TEXTS.error("long", BoundedLineReader.MAX_LINE_LENGTH);
    }
    try {
      return new PipeRequest(JsonLines.parse(line.strip()));
    } catch (RuntimeException bad) {
      Matcher column = Pattern.compile("column (\\d+)").matcher(String.valueOf(bad.getMessage()));
      throw column.find() ? TEXTS.error("syntax", column.group(1)) : TEXTS.error("no-object");
    }
  }

  /** Refuses a key that looks like a slip for a known one; a bot may add others of its own. */
  void rejectMisspeltKeys(String... keys) {
    List<String> known = List.of(keys);
    for (String key : json.keySet()) {
      Optional<String> meant = Spelling.nearest(key, known).filter(name -> !json.has(name));
      if (!known.contains(key) && meant.isPresent()) {
        throw TEXTS.error("misspelt", key, meant.get());
      }
    }
  }

  String text(String key) {
    return optionalText(key).orElseThrow(() -> TEXTS.error("missing", key));
  }

  Optional<String> optionalText(String key) {
    return field(key).map(value -> asString(key, value));
  }

  OptionalLong number(String key) {
    Optional<String> digits = optionalText(key);
    try {
      return digits.isEmpty() ? OptionalLong.empty() : OptionalLong.of(parseLong(digits.get()));
    } catch (NumberFormatException | ArithmeticException e) {
      throw TEXTS.error("no-number", key, digits.get());
    }
  }

  boolean isOn(String key) {
    return optionalText(key)
        .map(
            word ->
                Setting.parseBoolean(word).orElseThrow(() -> TEXTS.error("no-toggle", key, word)))
        .orElse(false);
  }

  Map<String, String> texts(String key) {
    JsonElement value = field(key).orElseGet(JsonObject::new);
    if (!(value instanceof JsonObject object)) {
      throw TEXTS.error("no-map", key);
    }
    Map<String, String> texts = new LinkedHashMap<>();
    object.asMap().forEach((name, each) -> texts.put(name, asString(name, each)));
    return texts;
  }

  private Optional<JsonElement> field(String key) {
    return Optional.ofNullable(json.get(key)).filter(value -> !value.isJsonNull());
  }

  private static String asString(String key, JsonElement value) {
    if (!(value instanceof JsonPrimitive primitive)) {
      throw TEXTS.error("no-text", key);
    }
    return primitive.getAsString();
  }

  private static long parseLong(String digits) {
    if (digits.length() > MAX_NUMBER_LENGTH) {
      throw new NumberFormatException();
    }
    return new BigDecimal(digits.strip()).longValueExact();
  }
}
