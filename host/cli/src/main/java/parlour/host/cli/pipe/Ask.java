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
import parlour.host.core.profile.JsonLines;
import parlour.host.core.settings.Setting;
import parlour.host.core.text.Phrasebook;
import parlour.host.core.text.Spelling;

/** One request. Asking for a field that is missing or of the wrong type refuses, naming it. */
record Ask(JsonObject json) {
  private static final Phrasebook TEXTS = Phrasebook.beside(Ask.class);
  private static final int LONGEST_NUMBER = 40;

  static Ask parse(String line) {
    if (line.length() > Lines.LONGEST) {
      throw TEXTS.refusal("long", Lines.LONGEST);
    }
    try {
      return new Ask(JsonLines.parse(line.strip()));
    } catch (RuntimeException bad) {
      Matcher column = Pattern.compile("column (\\d+)").matcher(String.valueOf(bad.getMessage()));
      throw column.find() ? TEXTS.refusal("syntax", column.group(1)) : TEXTS.refusal("no-object");
    }
  }

  /** Refuses a key that looks like a slip for a known one; a bot may add others of its own. */
  void expect(String... keys) {
    List<String> known = List.of(keys);
    for (String key : json.keySet()) {
      Optional<String> meant = Spelling.nearest(key, known).filter(name -> !json.has(name));
      if (!known.contains(key) && meant.isPresent()) {
        throw TEXTS.refusal("misspelt", key, meant.get());
      }
    }
  }

  String text(String key) {
    return optionalText(key).orElseThrow(() -> TEXTS.refusal("missing", key));
  }

  Optional<String> optionalText(String key) {
    return field(key).map(value -> plain(key, value));
  }

  OptionalLong number(String key) {
    Optional<String> digits = optionalText(key);
    try {
      return digits.isEmpty() ? OptionalLong.empty() : OptionalLong.of(whole(digits.get()));
    } catch (NumberFormatException | ArithmeticException e) {
      throw TEXTS.refusal("no-number", key, digits.get());
    }
  }

  boolean isOn(String key) {
    return optionalText(key)
        .map(word -> Setting.truth(word).orElseThrow(() -> TEXTS.refusal("no-toggle", key, word)))
        .orElse(false);
  }

  Map<String, String> texts(String key) {
    JsonElement value = field(key).orElseGet(JsonObject::new);
    if (!(value instanceof JsonObject object)) {
      throw TEXTS.refusal("no-map", key);
    }
    Map<String, String> texts = new LinkedHashMap<>();
    object.asMap().forEach((name, each) -> texts.put(name, plain(name, each)));
    return texts;
  }

  private Optional<JsonElement> field(String key) {
    return Optional.ofNullable(json.get(key)).filter(value -> !value.isJsonNull());
  }

  private static String plain(String key, JsonElement value) {
    if (!(value instanceof JsonPrimitive primitive)) {
      throw TEXTS.refusal("no-text", key);
    }
    return primitive.getAsString();
  }

  private static long whole(String digits) {
    if (digits.length() > LONGEST_NUMBER) {
      throw new NumberFormatException();
    }
    return new BigDecimal(digits.strip()).longValueExact();
  }
}
