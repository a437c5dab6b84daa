package parlour.tiletray.engine;

import com.google.gson.JsonObject;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import parlour.api.Dice;
import parlour.api.Outcome;
import parlour.api.Pack;
import parlour.api.PackLevel;
import parlour.api.PackReader;
import parlour.api.Setup;

/**
 * Reads a pack: one layout, a JSON list of them, or layout files joined end to end. Each layout is
 * parsed by itself, so that a slip in one spoils no other.
 */
public final class LayoutPackReader implements PackReader<Table> {
  /** A bracket, or a string or comment in which brackets do not count. */
  private static final Pattern TOKEN =
      Pattern.compile("[\\[\\]{}\n]|\"(?:[^\"\\\\\n]++|\\\\.)*+\"?|//.*+|/\\*(?s:.*?)(?:\\*/|\\z)");

  private final TrayRules rules = new TrayRules();

  @Override
  public String mode() {
    return Modes.JOURNEY;
  }

  @Override
  public List<String> extensions() {
    return List.of("json");
  }

  @Override
  public Outcome<Pack> read(String text) {
    if (!text.contains("layers")) {
      return Outcome.refuse("pack.none");
    }
    List<PackLevel> levels = new ArrayList<>();
    int depth = 0;
    int lists = 0;
    int start = 0;
    int startLine = 1;
    int line = 1;
    Matcher token = TOKEN.matcher(text);
    while (token.find()) {
      line += (int) token.group().chars().filter(c -> c == '\n').count();
      if (token.group().equals("{") && depth == 1 && lists == 0) {
        // A layout has objects only in its list, so this is the next, after a missing brace.
        levels.add(level(text.substring(start, token.start()), startLine));
        depth = 0;
      }
      if (token.group().equals("[") || token.group().equals("]")) {
        lists += token.group().equals("[") ? 1 : -1;
      } else if (token.group().equals("{") && depth++ == 0) {
        lists = 0;
        start = token.start();
        startLine = line;
      } else if (token.group().equals("}") && depth > 0 && --depth == 0) {
        levels.add(level(text.substring(start, token.end()), startLine));
      }
    }
    if (depth > 0) {
      levels.add(level(text.substring(start), startLine));
    }
    return levels.isEmpty() ? Outcome.refuse("pack.none") : Outcome.of(Pack.of(levels));
  }

  @Override
  public Outcome<Table> deal(String level, Setup setup, Dice dice) {
    try {
      Board board = LayoutReader.read(LayoutReader.parse(level, 1));
      LayoutReader.requireWayThrough(board);
      return Outcome.of(rules.deal(board, setup, dice));
    } catch (BadInputException e) {
      return e.refusal();
    }
  }

  /** Records belong to a level's text, so it has its keys in one order and no white space. */
  private static String canonical(JsonObject layout) {
    JsonObject sorted = new JsonObject();
    new TreeMap<>(layout.asMap()).forEach(sorted::add);
    return sorted.toString();
  }

  private static PackLevel level(String json, int line) {
    PackLevel level = PackLevel.of("", line);
    try {
      JsonObject layout = LayoutReader.parse(json, line);
      String title = LayoutReader.string(layout.remove("name"));
      String author = LayoutReader.string(layout.remove("author"));
      level = level.withTitle(title).withAuthor(author);
      Board board = LayoutReader.read(layout);
      LayoutReader.requireWayThrough(board);
      return PackLevel.of(canonical(layout), line).withTitle(title).withAuthor(author);
    } catch (BadInputException e) {
      return level.withProblem(e.reason());
    }
  }
}
