package parlour.host.art.json;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonNull;
import com.google.gson.JsonObject;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import parlour.host.base.settings.Setting;
import parlour.host.base.text.Message;
import parlour.host.base.text.MessageBundle;
import parlour.host.base.text.Spelling;
import parlour.host.base.text.TypedText;

/**
 * A place in a JSON file, which may hold nothing. A wrong value is added to the faults and reads as
 * nothing, so that one mistake costs one value.
 */
public record JsonCursor(JsonElement value, String path, JsonFaults faults) {
  private static final MessageBundle TEXTS = MessageBundle.beside(JsonCursor.class);
  private static final int MAX_QUOTE_LENGTH = 80;
  private static final Pattern NUMBER =
      Pattern.compile("[-+]?(\\d{1,20}\\.?|\\d{0,20}\\.\\d{1,30})([eE][-+]?\\d{1,3})?");

  /** How files write a constant: {@code IN_OUT} is {@code in-out}. */
  public static String word(Enum<?> constant) {
    return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  /** The {@link #word} of each constant. */
  public static List<String> words(Class<? extends Enum<?>> type) {
    return Arrays.stream(type.getEnumConstants()).map(JsonCursor::word).toList();
  }

  /** A text with at most this many characters, on one line. */
  public static String oneLine(String text, int max) {
    String start =
        text.codePointCount(0, text.length()) <= max
            ? text
            : text.substring(0, text.offsetByCodePoints(0, max - 1)) + "…";
    return start.replaceAll("[\\p{Cc}\\u2028\\u2029]+", " ").strip();
  }

  public boolean isPresent() {
    return !value.isJsonNull();
  }

  /** Records a mistake here. */
  public void fault(Message advice) {
    faults.add(path, () -> advice);
  }

  /** The value as it was written, cut short if it is long. */
  public String quoted() {
    return oneLine(value.toString(), MAX_QUOTE_LENGTH);
  }

  /** Finds the members of an object by these names, in any letter case, and faults any other. */
  public Function<String, JsonCursor> fields(List<String> names) {
    Map<String, String> known = new HashMap<>();
    names.forEach(name -> known.put(folded(name), name));
    Map<String, JsonCursor> found = new HashMap<>();
    members()
        .forEach(
            (written, member) -> {
              String name = known.get(folded(written));
              if (name != null) {
                found.put(name, member);
              } else {
                faults.add(member.path, () -> TEXTS.message("key", suggestion(written, names)));
              }
            });
    return name -> found.getOrDefault(name, member(name, JsonNull.INSTANCE));
  }

  /** The members of an object whose keys are the author's own. */
  public Map<String, JsonCursor> members() {
    Map<String, JsonCursor> members = new LinkedHashMap<>();
    if (value instanceof JsonObject object) {
      object.asMap().forEach((name, member) -> members.put(name.strip(), member(name, member)));
    } else if (isPresent()) {
      faults.add(path, () -> TEXTS.message("object", quoted()));
    }
    return members;
  }

  /** The first {@code max} items of a list. One thing on its own is a list of one. */
  public List<JsonCursor> items(int max) {
    if (!(value instanceof JsonArray array)) {
      return isPresent() ? List.of(this) : List.of();
    } else if (array.size() > max) {
      fault(TEXTS.message("entries", array.size(), max));
    }
    return IntStream.range(0, Math.min(array.size(), max))
        .mapToObj(i -> new JsonCursor(array.get(i), path + "[" + i + "]", faults))
        .toList();
  }

  /**
   * Reads a string, number or truth value; {@code advice} is given the quoted value if it fails.
   */
  public <T> Optional<T> as(
      Function<String, Optional<T>> reader, Function<String, Message> advice) {
    Optional<T> read =
        value.isJsonPrimitive() ? reader.apply(value.getAsString().strip()) : Optional.empty();
    if (read.isEmpty() && isPresent()) {
      faults.add(path, () -> advice.apply(quoted()));
    }
    return read;
  }

  public Optional<String> string() {
    return as(Optional::of, quoted -> TEXTS.message("text", quoted));
  }

  public Optional<Boolean> truth() {
    return as(Setting::parseBoolean, quoted -> TEXTS.message("truth", quoted));
  }

  /** A number within bounds, which may be in quotes or have a decimal comma. */
  public Optional<Double> number(Number min, Number max) {
    return as(
        text ->
            Optional.of(text)
                .filter(digits -> digits.length() <= MAX_QUOTE_LENGTH)
                .map(digits -> TypedText.normalise(digits).replace(',', '.'))
                .filter(NUMBER.asMatchPredicate())
                .map(Double::valueOf)
                .filter(number -> number >= min.doubleValue() && number <= max.doubleValue()),
        quoted -> TEXTS.message("number", quoted, min, max));
  }

  /** The constant with this {@link #word}, in any letter case. */
  public <E extends Enum<E>> Optional<E> choice(Class<E> type) {
    return as(
        typed ->
            Arrays.stream(type.getEnumConstants())
                .filter(constant -> word(constant).equalsIgnoreCase(typed))
                .findFirst(),
        quoted ->
            TEXTS.message("choice", quoted, suggestion(quoted.replace("\"", ""), words(type))));
  }

  /** "Did you mean…", or else the known names. */
  public static Message suggestion(String typed, List<String> known) {
    return Spelling.nearest(typed, known)
        .map(meant -> TEXTS.message("meant", meant))
        .orElseGet(() -> TEXTS.message("known", known));
  }

  private JsonCursor member(String name, JsonElement member) {
    String shown = oneLine(name, MAX_QUOTE_LENGTH);
    return new JsonCursor(member, path.isEmpty() ? shown : path + "." + shown, faults);
  }

  private static String folded(String name) {
    String letters = name.toLowerCase(Locale.ROOT).replace("-", "").replace("_", "");
    return switch (letters) {
      case "color" -> "colour";
      case "licence" -> "license";
      default -> letters;
    };
  }
}
