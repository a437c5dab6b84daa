package parlour.host.base.settings;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import parlour.host.base.text.Message;
import parlour.host.base.text.MessageBundle;
import parlour.host.base.text.TypedText;

/**
 * One key of the settings file, declared by the part of the host that uses it.
 *
 * @param name the key
 * @param initial the value when the file has none, or a bad one
 * @param expected what a good value is, for the notice about a bad one
 * @param reader gives the value, or empty for a bad one
 * @param writer the reverse
 */
public record Setting<T>(
    String name,
    T initial,
    Message expected,
    Function<JsonElement, Optional<T>> reader,
    Function<T, JsonElement> writer) {
  private static final MessageBundle TEXTS = MessageBundle.beside(Setting.class);

  /** On or off. */
  public static Setting<Boolean> toggle(String name, boolean initial) {
    return new Setting<>(
        name,
        initial,
        TEXTS.message("expected.toggle"),
        json -> word(json).flatMap(Setting::parseBoolean),
        JsonPrimitive::new);
  }

  /** A whole number in a range. */
  public static Setting<Integer> number(String name, int min, int max, int initial) {
    return new Setting<>(
        name,
        initial,
        TEXTS.message("expected.number", min, max),
        json ->
            word(json)
                .filter(word -> word.matches("[-+]?\\d{1,9}(\\.0*)?\\s*%?"))
                .map(word -> Integer.parseInt(word.replaceAll("[.%\\s].*", "")))
                .filter(number -> number >= min && number <= max),
        JsonPrimitive::new);
  }

  /** One of some lower-case words, at first the first. */
  public static Setting<String> choice(String name, String... choices) {
    List<String> known = List.of(choices);
    return new Setting<>(
        name,
        known.get(0),
        TEXTS.message("expected.choice", known),
        json -> word(json).filter(known::contains),
        JsonPrimitive::new);
  }

  /** Any text. */
  public static Setting<String> text(String name, String initial) {
    return new Setting<>(
        name, initial, TEXTS.message("expected.text"), Setting::string, JsonPrimitive::new);
  }

  /** A list of texts, at first empty. */
  public static Setting<List<String>> list(String name) {
    return new Setting<>(
        name, List.of(), TEXTS.message("expected.list"), Setting::readList, Setting::writeList);
  }

  /** Texts by name, at first none. */
  public static Setting<Map<String, String>> map(String name) {
    return new Setting<>(
        name, Map.of(), TEXTS.message("expected.map"), Setting::readMap, Setting::writeMap);
  }

  /** Reads the ways that people say on and off. */
  public static Optional<Boolean> parseBoolean(String word) {
    return switch (word.strip().toLowerCase(Locale.ROOT)) {
      case "true", "on", "yes", "1" -> Optional.of(true);
      case "false", "off", "no", "0" -> Optional.of(false);
      default -> Optional.empty();
    };
  }

  private static Optional<String> string(JsonElement json) {
    return json.isJsonPrimitive() ? Optional.of(json.getAsString().strip()) : Optional.empty();
  }

  private static Optional<String> word(JsonElement json) {
    return string(json).map(text -> TypedText.normalise(text).strip().toLowerCase(Locale.ROOT));
  }

  private static Optional<List<String>> readList(JsonElement json) {
    if (!(json instanceof JsonArray array)) {
      return string(json).map(List::of);
    }
    List<String> items = new ArrayList<>();
    array.forEach(item -> string(item).ifPresent(items::add));
    return items.size() == array.size() ? Optional.of(List.copyOf(items)) : Optional.empty();
  }

  private static JsonElement writeList(List<String> items) {
    JsonArray array = new JsonArray();
    items.forEach(array::add);
    return array;
  }

  private static Optional<Map<String, String>> readMap(JsonElement json) {
    if (!(json instanceof JsonObject object)) {
      return Optional.empty();
    }
    Map<String, String> entries = new TreeMap<>();
    object.asMap().forEach((key, value) -> string(value).ifPresent(v -> entries.put(key, v)));
    return entries.size() == object.size()
        ? Optional.of(Collections.unmodifiableMap(entries))
        : Optional.empty();
  }

  private static JsonElement writeMap(Map<String, String> entries) {
    JsonObject object = new JsonObject();
    new TreeMap<>(entries).forEach(object::addProperty);
    return object;
  }
}
