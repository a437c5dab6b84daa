package parlour.host.art.read;

import static parlour.host.art.read.ThemeReader.TEXTS;

import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import parlour.host.art.design.ThemeLimits;
import parlour.host.art.json.JsonCursor;
import parlour.host.base.text.Message;
import parlour.host.media.colour.ColourParser;
import parlour.host.media.colour.Colours;

/** Reads the kinds of value that only {@code theme.json} has. */
final class ThemeValues {
  private ThemeValues() {}

  static Optional<Integer> colour(JsonCursor cursor) {
    return cursor.as(ColourParser::parse, quoted -> TEXTS.message("expected.colour", quoted));
  }

  static Optional<Integer> opaqueColour(JsonCursor cursor) {
    return colour(cursor).map(colour -> colour | Colours.BLACK);
  }

  /** A string in lower case, if it matches a pattern; else it is faulted with {@code advice}. */
  static Optional<String> matching(JsonCursor cursor, String advice, String pattern) {
    return cursor.as(
        text -> Optional.of(text.toLowerCase(Locale.ROOT)).filter(word -> word.matches(pattern)),
        quoted -> TEXTS.message(advice, quoted));
  }

  /** Words for people: a string, or strings by language. */
  static Optional<Message> words(JsonCursor cursor) {
    if (!cursor.value().isJsonObject()) {
      return line(cursor).map(Message::plain);
    }
    Map<String, String> byLanguage = new LinkedHashMap<>();
    cursor
        .members()
        .forEach(
            (tag, member) -> {
              String language = tag.toLowerCase(Locale.ROOT).split("[-_]", 2)[0];
              line(member).ifPresent(line -> byLanguage.putIfAbsent(language, line));
            });
    return byLanguage.isEmpty() ? Optional.empty() : Optional.of(Message.translated(byLanguage));
  }

  static Optional<String> line(JsonCursor cursor) {
    return cursor
        .string()
        .map(text -> JsonCursor.oneLine(text, ThemeLimits.TEXT))
        .filter(text -> !text.isEmpty());
  }
}
