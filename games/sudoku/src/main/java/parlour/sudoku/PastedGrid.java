package parlour.sudoku;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds the cells of a grid in text from a forum, a solver, a program or a spreadsheet. */
final class PastedGrid {
  private static final Pattern GRID = Pattern.compile("[1-9.]{81}");
  private static final Pattern EMPTY_CELL = Pattern.compile("[0_xX?·•□]");

  /** Spaces, punctuation, brackets, and grid lines in any style. */
  private static final Pattern BETWEEN_CELLS =
      Pattern.compile("[\\s,;:/|!+*=\\-'\"`\\[\\](){}\\u2500-\\u257F]");

  private static final Pattern ONE_LINE =
      Pattern.compile("(?<![0-9._*-])[0-9._*-]{81}(?![0-9._*-])");
  private static final Pattern COMMENT = Pattern.compile("#.*");
  private static final Pattern WORD = Pattern.compile("[\\p{L}&&[^xX]]{2}");
  private static final Pattern RULE = Pattern.compile("[-=\\u2500\\u2550]{3}");
  private static final Pattern DIGIT = Pattern.compile("[1-9]");

  /** A title has a few digits at most, while a puzzle with words beside it has many. */
  private static final int MAX_TITLE_DIGITS = 16;

  private PastedGrid() {}

  /**
   * The cells as digits and dots, by the first layout that gives 81. If none does, it is what is
   * left of the text without its titles and grid lines, which shows the fault.
   */
  static String cells(String text) {
    if (GRID.matcher(text).matches()) {
      return text;
    }
    List<String> lines =
        COMMENT.matcher(text).replaceAll("").lines().filter(line -> !isTitle(line)).toList();
    String ruled = compact(lines.stream().filter(line -> !isRule(line)));
    return Stream.of(
            ruled,
            firstOnOneLine(text),
            compact(lines.stream().map(PastedGrid::withDashesAsCells)),
            compact(
                lines.stream().filter(line -> !isRule(line)).map(PastedGrid::withDashesAsCells)),
            spreadsheet(lines))
        .filter(cells -> GRID.matcher(cells).matches())
        .findFirst()
        .orElse(ruled);
  }

  /** A name, a rating or the solution may stand beside the 81 cells. */
  private static String firstOnOneLine(String text) {
    Stream<String> runs = ONE_LINE.matcher(text).results().map(MatchResult::group);
    return compact(runs.filter(DIGIT.asPredicate()).limit(1).map(PastedGrid::withDashesAsCells));
  }

  /** Nine fields a line, where an empty field is an empty cell. */
  private static String spreadsheet(List<String> lines) {
    List<String> cells = new ArrayList<>();
    for (String line : lines) {
      String[] fields = line.split("[\t,;]", -1);
      if (fields.length == 9) {
        Stream.of(fields).forEach(field -> cells.add(field.isBlank() ? "." : field));
      } else if (!line.isBlank()) {
        return "";
      }
    }
    return compact(cells.stream());
  }

  private static boolean isTitle(String line) {
    return WORD.matcher(line).find() && DIGIT.matcher(line).results().count() <= MAX_TITLE_DIGITS;
  }

  private static boolean isRule(String line) {
    return RULE.matcher(line).find() && !DIGIT.matcher(line).find();
  }

  private static String withDashesAsCells(String line) {
    return line.replace('-', '.').replace('*', '.');
  }

  private static String compact(Stream<String> parts) {
    String cells = BETWEEN_CELLS.matcher(parts.collect(Collectors.joining())).replaceAll("");
    return EMPTY_CELL.matcher(cells).replaceAll(".");
  }
}
