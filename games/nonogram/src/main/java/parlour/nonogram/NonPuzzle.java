package parlour.nonogram;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import parlour.api.Outcome;
import parlour.api.Spot;

/**
 * One puzzle of a {@code .non} file, taken apart by its keywords.
 *
 * @param line where it starts in the file, from 1
 * @param sections for each keyword, the rest of its line and then the lines up to the next
 */
record NonPuzzle(int line, Map<String, List<String>> sections) {
  private static final Pattern KEYWORD = Pattern.compile("(?s)([A-Za-z]+):?(.*)");
  private static final Pattern RUN = Pattern.compile("[0-9]{1,3}");

  /** The puzzles of a file. A new one starts after {@code ====}, or where a part comes again. */
  static List<NonPuzzle> split(String text) {
    List<NonPuzzle> puzzles = new ArrayList<>();
    Map<String, List<String>> sections = new HashMap<>();
    List<String> section = new ArrayList<>();
    List<String> lines = text.lines().map(String::strip).toList();
    for (int index = 0; index < lines.size(); index++) {
      String line = lines.get(index);
      Matcher keyword = KEYWORD.matcher(line);
      if (line.startsWith("====")) {
        sections = new HashMap<>();
        section = new ArrayList<>();
      } else if (keyword.matches()) {
        String key = keyword.group(1).toLowerCase(Locale.ROOT);
        if (sections.isEmpty()
            || (sections.containsKey(key)
                && sections.containsKey("columns")
                && sections.containsKey("rows"))) {
          sections = new HashMap<>();
          puzzles.add(new NonPuzzle(index + 1, sections));
        }
        section = new ArrayList<>(List.of(keyword.group(2).strip()));
        sections.put(key, section);
      } else if (!line.startsWith("#")) {
        section.add(line);
      }
    }
    puzzles.removeIf(
        puzzle ->
            Stream.of("rows", "columns", "width", "goal").noneMatch(puzzle.sections::containsKey));
    return puzzles;
  }

  /** What follows a keyword on its line, without quotes; the empty string if it is missing. */
  String value(String key) {
    return sections.getOrDefault(key, List.of("")).get(0).replaceAll("^\"|\"$", "");
  }

  Outcome<Clues> clues() {
    List<String> rows = clueLines("rows", "height");
    List<String> columns = clueLines("columns", "width");
    if (rows.isEmpty() || columns.isEmpty()) {
      return Outcome.refuse("pack.missing", rows.isEmpty() ? "rows" : "columns");
    } else if (rows.size() > Line.MAX_LENGTH || columns.size() > Line.MAX_LENGTH) {
      return Outcome.refuse("position.size", Line.MAX_LENGTH, columns.size(), rows.size());
    } else if (size("height", rows.size()) != rows.size()
        || size("width", columns.size()) != columns.size()) {
      return Outcome.refuse("pack.count", columns.size(), rows.size());
    }
    List<int[]> runs = new ArrayList<>();
    Clues clues = new Clues(columns.size(), rows.size(), runs);
    int balance = 0;
    for (String written : Stream.concat(rows.stream(), columns.stream()).toList()) {
      int index = runs.size();
      List<String> words =
          Arrays.stream(written.split("[\\s,]", -1)).filter(word -> !word.isEmpty()).toList();
      if (!words.stream().allMatch(RUN.asMatchPredicate())) {
        return Outcome.refuse(
            sections.containsKey("color") ? "pack.colour" : "pack.clue", clues.name(index));
      }
      int[] clue = words.stream().mapToInt(Integer::parseInt).filter(run -> run > 0).toArray();
      int sum = Arrays.stream(clue).sum();
      if (sum + clue.length - 1 > clues.length(index)) {
        return Outcome.refuse("pack.long", clues.name(index));
      }
      balance += clues.isRow(index) ? sum : -sum;
      runs.add(clue);
    }
    if (balance != 0) {
      return Outcome.refuse("pack.contradiction");
    }
    return runs.stream().allMatch(clue -> clue.length == 0)
        ? Outcome.refuse("position.blank")
        : Outcome.of(clues);
  }

  /** The picture that the file gives, if it does meet the clues. */
  Optional<List<String>> goal(Clues clues) {
    String goal =
        String.join("", sections.getOrDefault("goal", List.of())).replaceAll("[\\s\"]", "");
    if (goal.length() != clues.width() * clues.height()) {
      return Optional.empty();
    }
    Predicate<Spot> painted =
        spot -> goal.charAt(spot.row() * clues.width() + spot.column()) != '0';
    List<int[]> runs = Clues.of(clues.width(), clues.height(), painted).runs();
    return Arrays.deepEquals(runs.toArray(), clues.runs().toArray())
        ? Optional.of(PictureNotation.rows(clues.width(), clues.height(), painted))
        : Optional.empty();
  }

  /** A blank line is only spacing, unless the stated size needs it as the clue of an empty line. */
  private List<String> clueLines(String key, String sizeKey) {
    List<String> all = sections.getOrDefault(key, List.of("")).stream().skip(1).toList();
    List<String> written = all.stream().filter(line -> !line.isEmpty()).toList();
    int size = size(sizeKey, written.size());
    boolean blanksCount =
        size > written.size()
            && size <= all.size()
            && all.stream().skip(size).allMatch(String::isEmpty);
    return blanksCount ? all.subList(0, size) : written;
  }

  private int size(String key, int otherwise) {
    return RUN.matcher(value(key)).matches() ? Integer.parseInt(value(key)) : otherwise;
  }
}
