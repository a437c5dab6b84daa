package parlour.host.art.script;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import parlour.host.base.text.Message;
import parlour.host.base.text.Spelling;

/** An object in a script file, which knows its path there and reports what it cannot read. */
final class Fields {
  private static final int MAX_KEYFRAMES = 64;
  private static final int MAX_QUOTE_LENGTH = 40;

  private final JsonObject json;
  private final String path;
  private final ScriptFaults faults;

  Fields(JsonObject json, String path, ScriptFaults faults) {
    this.json = json;
    this.path = path;
    this.faults = faults;
  }

  /** How scripts write a constant: {@code IN_OUT} is {@code in-out}. */
  static String word(Enum<?> constant) {
    return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  static List<String> words(Class<? extends Enum<?>> type) {
    return Arrays.stream(type.getEnumConstants()).map(Fields::word).toList();
  }

  String file() {
    return faults.file();
  }

  int faultCount() {
    return faults.count();
  }

  Set<String> keys() {
    return json.keySet();
  }

  void allowOnly(List<String> known) {
    for (String key : keys()) {
      if (!known.contains(key)) {
        fault(key, "unknown-key", cure(key, known));
      }
    }
  }

  Optional<Fields> object(String key) {
    JsonElement value = json.get(key);
    if (value instanceof JsonObject object) {
      return Optional.of(new Fields(object, path + brief(key) + ".", faults));
    } else if (value != null) {
      fault(key, "no-object", quote(value));
    }
    return Optional.empty();
  }

  OptionalDouble number(String key, int min, int max) {
    JsonElement value = json.get(key);
    return value == null ? OptionalDouble.empty() : number(key, value, min, max);
  }

  private OptionalDouble number(String key, JsonElement value, int min, int max) {
    if (value instanceof JsonPrimitive number
        && number.isNumber()
        && number.getAsDouble() >= min
        && number.getAsDouble() <= max) {
      return OptionalDouble.of(number.getAsDouble());
    }
    fault(key, "no-number", quote(value), min, max);
    return OptionalDouble.empty();
  }

  /** A list of numbers, or one number that holds throughout. */
  Optional<Keyframes> keyframes(String key, int min, int max) {
    JsonElement value = json.get(key);
    if (value == null) {
      return Optional.empty();
    }
    List<JsonElement> items = value instanceof JsonArray array ? array.asList() : List.of(value);
    if (items.isEmpty() || items.size() > MAX_KEYFRAMES) {
      fault(key, "keyframes", items.size(), MAX_KEYFRAMES);
      return Optional.empty();
    }
    List<Double> values = new ArrayList<>();
    for (int at = 0; at < items.size(); at++) {
      String place = value.isJsonArray() ? key + "[" + at + "]" : key;
      values.add(number(place, items.get(at), min, max).orElse(0));
    }
    return Optional.of(new Keyframes(values));
  }

  <E extends Enum<E>> Optional<E> choice(String key, Class<E> type) {
    JsonElement value = json.get(key);
    if (value == null) {
      return Optional.empty();
    }
    String typed = value.isJsonPrimitive() ? value.getAsString().strip() : "";
    Optional<E> found =
        Arrays.stream(type.getEnumConstants())
            .filter(constant -> word(constant).equalsIgnoreCase(typed))
            .findFirst();
    if (found.isEmpty()) {
      fault(key, "unknown-value", quote(value), cure(typed, words(type)));
    }
    return found;
  }

  boolean toggle(String key) {
    JsonElement value = json.get(key);
    if (value instanceof JsonPrimitive truth && truth.isBoolean()) {
      return truth.getAsBoolean();
    } else if (value != null) {
      fault(key, "no-toggle", quote(value));
    }
    return false;
  }

  void fault(String key, String text, Object... arguments) {
    Message cause = ScriptFaults.TEXTS.message(text, arguments);
    faults.add(ScriptFaults.TEXTS.message("at", file(), path + brief(key), cause));
  }

  private static Message cure(String typed, List<String> known) {
    return Spelling.nearest(typed, known)
        .map(meant -> ScriptFaults.TEXTS.message("meant", meant))
        .orElseGet(() -> ScriptFaults.TEXTS.message("known", known));
  }

  private static String quote(JsonElement value) {
    return brief(value.toString());
  }

  private static String brief(String text) {
    String line =
        text.length() > MAX_QUOTE_LENGTH ? text.substring(0, MAX_QUOTE_LENGTH) + "…" : text;
    return line.replaceAll("\\p{Cntrl}", " ");
  }
}
