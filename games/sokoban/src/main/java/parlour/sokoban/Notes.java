package parlour.sokoban;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The title and the author that the lines around a board, or at the top of a file, give. */
final class Notes {
  private static final Pattern KEY =
      Pattern.compile(
          "(?i)(title|author|collection|set|name|copyright|date[a-z ]*+|e-?mail|homepage|website|comments?|solution[^:]*+) *+:(.*)");

  /** A line that is no title: a saved solution, its heading, or a rule. */
  private static final Pattern NO_TITLE =
      Pattern.compile("(?i)solution.*|[lurd\\d()]{8,}+|\\P{IsAlphabetic}*+(?<!\\d|\\d.)");

  private static final Pattern COMMENT_MARK = Pattern.compile("^[;#%/ ]++");
  private static final Pattern QUOTED = Pattern.compile("^(['\"])(.*)\\1$");

  private final Map<String, String> keys = new HashMap<>();
  private String before = "";
  private String after = "";

  static Notes of(List<String> lines) {
    Notes notes = new Notes();
    notes.addAfter(lines);
    return notes;
  }

  /**
   * Reads lines above a board, of which the last is its title, and says whether they told anything.
   */
  boolean addBefore(List<String> lines) {
    List<String> plain = readKeys(lines);
    before = plain.isEmpty() ? "" : plain.get(plain.size() - 1);
    return !title().isEmpty();
  }

  /** Reads lines below a board, of which the first is its title. */
  void addAfter(List<String> lines) {
    after = readKeys(lines).stream().findFirst().orElse("");
  }

  boolean hasTitleKey() {
    return keys.containsKey("title");
  }

  String title() {
    return keys.getOrDefault("title", keys.getOrDefault("name", before.isEmpty() ? after : before));
  }

  /** The title, when these are the notes of a whole file. */
  String collection() {
    return keys.getOrDefault("collection", keys.getOrDefault("set", title()));
  }

  String author() {
    return keys.getOrDefault("author", "");
  }

  /** Keeps the lines of the form {@code Key: value}, and returns those that could be a title. */
  private List<String> readKeys(List<String> lines) {
    List<String> plain = new ArrayList<>();
    for (String line : lines) {
      if (line.isEmpty()) {
        continue;
      }
      String text = COMMENT_MARK.matcher(line).replaceFirst("");
      Matcher key = KEY.matcher(text);
      if (key.matches()) {
        keys.putIfAbsent(key.group(1).toLowerCase(Locale.ROOT), unquoted(key.group(2).strip()));
      } else if (!line.startsWith("::") && !NO_TITLE.matcher(text).matches()) {
        plain.add(unquoted(text));
      }
    }
    return plain;
  }

  private static String unquoted(String text) {
    return QUOTED.matcher(text).replaceFirst("$2");
  }
}
