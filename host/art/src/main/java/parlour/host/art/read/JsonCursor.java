package parlour.host.art.read;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonNull;
import com.google.gson.JsonObject;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import parlour.host.art.ThemeFinding;
import parlour.host.art.design.ThemeLimits;
import parlour.host.base.text.Message;
import parlour.host.base.text.MessageBundle;
import parlour.host.base.text.Spelling;
import parlour.host.base.text.TypedText;

/**
 * A place in {@code theme.json}, which may hold nothing. Whatever is wrong there becomes a finding
 * and reads as nothing, so that one mistake costs one value.
 */
record JsonCursor(JsonElement value, String key, List<ThemeFinding> findings) {
  static final MessageBundle TEXTS = MessageBundle.beside(JsonCursor.class);

  private static final int MAX_FINDINGS = 100;
  private static final int MAX_QUOTE_LENGTH = 80;

  boolean isPresent() {
    return !value.isJsonNull();
  }

  void fault(String text, Object... arguments) {
    if (findings.size() < MAX_FINDINGS) {
      findings.add(new ThemeFinding(ThemeReader.FILE, key, TEXTS.message(text, arguments)));
    }
  }

  /** The value as it was written, cut short if it is long. */
  String quoted() {
    return cut(value.toString(), MAX_QUOTE_LENGTH);
  }

  /** Finds the members of an object by these names, in any letter case, and faults any other. */
  Function<String, JsonCursor> fields(List<String> names) {
    Map<String, JsonCursor> found = new LinkedHashMap<>();
    members()
        .forEach(
            (written, cursor) -> {
              Optional<String> name =
                  names.stream().filter(known -> folded(known).equals(folded(written))).findFirst();
              if (name.isPresent()) {
                found.put(name.get(), cursor);
              } else {
                Spelling.nearest(written, names)
                    .ifPresentOrElse(
                        meant -> cursor.fault("key.misspelt", meant),
                        () -> cursor.fault("key.unknown", names));
              }
            });
    return name -> found.getOrDefault(name, member(name, JsonNull.INSTANCE));
  }

  /** The members of an object whose keys are the author's own. */
  Map<String, JsonCursor> members() {
    Map<String, JsonCursor> members = new LinkedHashMap<>();
    if (value instanceof JsonObject object) {
      object.asMap().forEach((name, member) -> members.put(name.strip(), member(name, member)));
    } else if (isPresent()) {
      fault("expected.object", quoted());
    }
    return members;
  }

  /** The items of a list. One thing on its own is a list of one. */
  List<JsonCursor> items() {
    if (!(value instanceof JsonArray array)) {
      return isPresent() ? List.of(this) : List.of();
    } else if (array.size() > ThemeLimits.ENTRIES) {
      fault("limit.entries", array.size(), ThemeLimits.ENTRIES);
    }
    List<JsonCursor> items = new ArrayList<>();
    for (int i = 0; i < Math.min(array.size(), ThemeLimits.ENTRIES); i++) {
      items.add(new JsonCursor(array.get(i), key + "[" + i + "]", findings));
    }
    return items;
  }

  /** Reads a string, number or truth value, or faults it as not being what is {@code expected}. */
  <T> Optional<T> as(String expected, Function<String, Optional<T>> reader) {
    Optional<T> read =
        value.isJsonPrimitive() ? reader.apply(value.getAsString().strip()) : Optional.empty();
    if (read.isEmpty() && isPresent()) {
      fault(expected, quoted());
    }
    return read;
  }

  Optional<String> string() {
    return as("expected.text", Optional::of);
  }

  Optional<Integer> colour() {
    return as("expected.colour", ColourParser::parse);
  }

  Optional<Double> number(String expected, double min, double max) {
    return as(
        expected,
        text ->
            Optional.of(TypedText.normalise(text).replace(',', '.'))
                .filter(
                    digits ->
                        digits.matches(
                            "[-+]?(\\d{1,20}\\.?|\\d{0,20}\\.\\d{1,30})([eE][-+]?\\d{1,3})?"))
                .map(Double::valueOf)
                .filter(number -> number >= min && number <= max));
  }

  /** Words for people: a string, or strings by language. */
  Optional<Message> words() {
    if (!value.isJsonObject()) {
      return line().map(Message::plain);
    }
    Map<String, String> byLanguage = new LinkedHashMap<>();
    members()
        .forEach(
            (tag, cursor) -> {
              String language = tag.toLowerCase(Locale.ROOT).split("[-_]", 2)[0];
              cursor.line().ifPresent(line -> byLanguage.putIfAbsent(language, line));
            });
    return byLanguage.isEmpty() ? Optional.empty() : Optional.of(Message.translated(byLanguage));
  }

  private Optional<String> line() {
    return string()
        .map(
            text -> cut(text, ThemeLimits.TEXT).replaceAll("[\\p{Cc}\\u2028\\u2029]+", " ").strip())
        .filter(text -> !text.isEmpty());
  }

  private JsonCursor member(String name, JsonElement member) {
    String shown = cut(name, MAX_QUOTE_LENGTH);
    return new JsonCursor(member, key.isEmpty() ? shown : key + "." + shown, findings);
  }

  private static String cut(String text, int max) {
    return text.codePointCount(0, text.length()) <= max
        ? text
        : text.substring(0, text.offsetByCodePoints(0, max - 1)) + "…";
  }

  private static String folded(String name) {
    String letters = name.toLowerCase(Locale.ROOT).replace("-", "").replace("_", "");
    return letters.equals("color") ? "colour" : letters;
  }
}
