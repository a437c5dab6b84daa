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
import parlour.host.art.Finding;
import parlour.host.art.design.Limits;
import parlour.host.core.text.Message;
import parlour.host.core.text.Phrasebook;
import parlour.host.core.text.Spelling;
import parlour.host.core.text.TypedText;

/**
 * A place in {@code theme.json}, which may hold nothing. Whatever is wrong there becomes a finding
 * and reads as nothing, so that one mistake costs one value.
 */
record Node(JsonElement value, String key, List<Finding> findings) {
  static final Phrasebook TEXTS = Phrasebook.beside(Node.class);

  private static final int MOST_FINDINGS = 100;
  private static final int LONGEST_QUOTE = 80;

  boolean isPresent() {
    return !value.isJsonNull();
  }

  void fault(String text, Object... arguments) {
    if (findings.size() < MOST_FINDINGS) {
      findings.add(new Finding(ThemeReader.FILE, key, TEXTS.message(text, arguments)));
    }
  }

  /** The value as it was written, cut short if it is long. */
  String quoted() {
    return cut(value.toString(), LONGEST_QUOTE);
  }

  /** Finds the members of an object by these names, in any letter case, and faults any other. */
  Function<String, Node> fields(List<String> names) {
    Map<String, Node> found = new LinkedHashMap<>();
    members()
        .forEach(
            (written, node) -> {
              Optional<String> name =
                  names.stream().filter(known -> folded(known).equals(folded(written))).findFirst();
              if (name.isPresent()) {
                found.put(name.get(), node);
              } else {
                Spelling.nearest(written, names)
                    .ifPresentOrElse(
                        meant -> node.fault("key.misspelt", meant),
                        () -> node.fault("key.unknown", names));
              }
            });
    return name -> found.getOrDefault(name, member(name, JsonNull.INSTANCE));
  }

  /** The members of an object whose keys are the author's own. */
  Map<String, Node> members() {
    Map<String, Node> members = new LinkedHashMap<>();
    if (value instanceof JsonObject object) {
      object.asMap().forEach((name, member) -> members.put(name.strip(), member(name, member)));
    } else if (isPresent()) {
      fault("expected.object", quoted());
    }
    return members;
  }

  /** The items of a list. One thing on its own is a list of one. */
  List<Node> items() {
    if (!(value instanceof JsonArray array)) {
      return isPresent() ? List.of(this) : List.of();
    } else if (array.size() > Limits.ENTRIES) {
      fault("limit.entries", array.size(), Limits.ENTRIES);
    }
    List<Node> items = new ArrayList<>();
    for (int i = 0; i < Math.min(array.size(), Limits.ENTRIES); i++) {
      items.add(new Node(array.get(i), key + "[" + i + "]", findings));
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
    return as("expected.colour", ColourText::parse);
  }

  Optional<Double> number(String expected, double least, double most) {
    return as(
        expected,
        text ->
            Optional.of(TypedText.plain(text).replace(',', '.'))
                .filter(
                    digits ->
                        digits.matches(
                            "[-+]?(\\d{1,20}\\.?|\\d{0,20}\\.\\d{1,30})([eE][-+]?\\d{1,3})?"))
                .map(Double::valueOf)
                .filter(number -> number >= least && number <= most));
  }

  /** Words for people: a string, or strings by language. */
  Optional<Message> words() {
    if (!value.isJsonObject()) {
      return line().map(Message::plain);
    }
    Map<String, String> byLanguage = new LinkedHashMap<>();
    members()
        .forEach(
            (tag, node) -> {
              String language = tag.toLowerCase(Locale.ROOT).split("[-_]", 2)[0];
              node.line().ifPresent(line -> byLanguage.putIfAbsent(language, line));
            });
    return byLanguage.isEmpty() ? Optional.empty() : Optional.of(Message.translated(byLanguage));
  }

  private Optional<String> line() {
    return string()
        .map(text -> cut(text, Limits.TEXT).replaceAll("[\\p{Cc}\\u2028\\u2029]+", " ").strip())
        .filter(text -> !text.isEmpty());
  }

  private Node member(String name, JsonElement member) {
    String shown = cut(name, LONGEST_QUOTE);
    return new Node(member, key.isEmpty() ? shown : key + "." + shown, findings);
  }

  private static String cut(String text, int most) {
    return text.codePointCount(0, text.length()) <= most
        ? text
        : text.substring(0, text.offsetByCodePoints(0, most - 1)) + "…";
  }

  private static String folded(String name) {
    String letters = name.toLowerCase(Locale.ROOT).replace("-", "").replace("_", "");
    return letters.equals("color") ? "colour" : letters;
  }
}
