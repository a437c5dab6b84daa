package parlour.sudoku;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import parlour.api.Dice;
import parlour.api.Outcome;
import parlour.api.Pack;
import parlour.api.PackLevel;
import parlour.api.PackReader;
import parlour.api.Setup;
import parlour.api.Text;

/** Reads a pack with a puzzle on each line. Words beside a puzzle are its title. */
final class PuzzleListReader implements PackReader<Grid> {
  private static final Pattern PUZZLE = Pattern.compile("(?<![0-9._])[0-9._]{81}(?![0-9._])");
  private static final Pattern COMMENT = Pattern.compile("^(?:#|//|;)");
  private static final Pattern CREDIT = Pattern.compile("(?i)^\\W{0,4}(title|author)\\s?:(.*)");
  private static final int MAX_LINE = 1_000;

  /** Puzzles are proved while these steps last, and the rest when they are opened. */
  private static final int MAX_PROOF_STEPS = 30_000;

  @Override
  public String mode() {
    return Sudoku.MODE;
  }

  @Override
  public List<String> extensions() {
    return List.of("sdm", "sudoku", "txt");
  }

  @Override
  public Outcome<Pack> read(String text) {
    List<PackLevel> levels = new ArrayList<>();
    Map<String, String> credits = new HashMap<>();
    List<String> lines = text.lines().map(String::strip).toList();
    for (int index = 0; index < lines.size(); index++) {
      String line = lines.get(index).substring(0, Math.min(MAX_LINE, lines.get(index).length()));
      Matcher credit = CREDIT.matcher(line);
      if (credit.matches()) {
        credits.putIfAbsent(credit.group(1).toLowerCase(Locale.ROOT), credit.group(2).strip());
      } else if (!COMMENT.matcher(line).find() && isMeantAsPuzzle(line)) {
        levels.add(level(line, index + 1));
      }
    }
    if (levels.stream().allMatch(level -> level.problem().isPresent())) {
      return Outcome.refuse("pack.none");
    }
    return Outcome.of(
        new Pack(
            proved(levels), credits.getOrDefault("title", ""), credits.getOrDefault("author", "")));
  }

  @Override
  public Outcome<Grid> deal(String level, Setup setup, Dice dice) {
    return new GridNotation().read(level, setup);
  }

  /** A heading has a few digits at most, while a damaged puzzle still has many. */
  private static boolean isMeantAsPuzzle(String line) {
    return line.chars().filter(c -> c == '.' || (c >= '0' && c <= '9')).count() >= 27;
  }

  private static PackLevel level(String line, int number) {
    Matcher found = PUZZLE.matcher(line);
    String puzzle = found.find() ? found.group() : line;
    Optional<Text> fault = GridNotation.fault(puzzle);
    if (fault.isPresent()) {
      return PackLevel.of(puzzle, number).withProblem(fault.get());
    }
    // A second grid on the line is the solution, which must not become the title.
    String words = puzzle.equals(line) ? "" : PUZZLE.matcher(line).replaceAll("");
    String title = words.replaceAll("[\\s,;#\"]+", " ").strip();
    return PackLevel.of(GridNotation.write(GridNotation.cells(puzzle)), number).withTitle(title);
  }

  private static List<PackLevel> proved(List<PackLevel> levels) {
    List<PackLevel> proved = new ArrayList<>();
    int steps = 0;
    for (PackLevel level : levels) {
      Optional<Text> problem = level.problem();
      if (problem.isEmpty()) {
        int[] clues = GridNotation.cells(level.text());
        problem = GridNotation.clash(clues);
        if (problem.isEmpty() && steps < MAX_PROOF_STEPS) {
          Backtracker search = new Backtracker(clues, 2, Dice.of(0));
          steps += search.steps();
          problem = GridNotation.improper(clues, search);
        }
      }
      proved.add(problem.map(level::withProblem).orElse(level));
    }
    return proved;
  }
}
