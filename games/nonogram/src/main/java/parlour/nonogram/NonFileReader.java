package parlour.nonogram;

import java.util.List;
import java.util.Optional;
import parlour.api.Dice;
import parlour.api.Outcome;
import parlour.api.Pack;
import parlour.api.PackLevel;
import parlour.api.PackReader;
import parlour.api.Setup;

/**
 * Reads {@code .non} files, and several joined by lines of {@code ====}. A level's text is its
 * picture where the file gives one or the lines decide it, and otherwise its clues.
 */
final class NonFileReader implements PackReader<Sheet> {
  private static final int MAX_GUESSES = 400;

  @Override
  public String mode() {
    return Nonogram.PICTURES;
  }

  @Override
  public List<String> extensions() {
    return List.of("non", "nonpack");
  }

  @Override
  public Outcome<Pack> read(String text) {
    List<PackLevel> levels = NonPuzzle.split(text).stream().map(NonFileReader::level).toList();
    if (levels.isEmpty()) {
      return Outcome.refuse("pack.none");
    }
    Pack pack = Pack.of(levels);
    return Outcome.of(levels.size() == 1 ? pack.withAuthor(levels.get(0).author()) : pack);
  }

  @Override
  public Outcome<Sheet> deal(String level, Setup setup, Dice dice) {
    List<NonPuzzle> puzzles = NonPuzzle.split(level);
    if (puzzles.isEmpty()) {
      return new PictureNotation().read(level, setup);
    }
    Outcome<Clues> clues = puzzles.get(0).clues();
    if (clues instanceof Outcome.Refused<Clues> refused) {
      return new Outcome.Refused<>(refused.reason());
    }
    return LineSolver.search(clues.state(), MAX_GUESSES)
        .map(picture -> Outcome.of(Sheet.of(picture, "")))
        .orElse(Outcome.refuse("pack.unsolved"));
  }

  private static PackLevel level(NonPuzzle puzzle) {
    Outcome<String> text = text(puzzle);
    PackLevel level =
        text instanceof Outcome.Refused<String> refused
            ? PackLevel.of("", puzzle.line()).withProblem(refused.reason())
            : PackLevel.of(text.state(), puzzle.line());
    return level.withTitle(puzzle.value("title")).withAuthor(puzzle.value("by"));
  }

  private static Outcome<String> text(NonPuzzle puzzle) {
    Outcome<Clues> read = puzzle.clues();
    if (read instanceof Outcome.Refused<Clues> refused) {
      return new Outcome.Refused<>(refused.reason());
    }
    Clues clues = read.state();
    Optional<List<String>> picture = puzzle.goal(clues).or(() -> LineSolver.search(clues, 0));
    if (picture.isPresent()) {
      return Outcome.of(String.join("/", picture.get()));
    } else if (new LineSolver(clues).isContradicted()) {
      return Outcome.refuse("pack.contradiction");
    }
    StringBuilder text = new StringBuilder("rows");
    for (int line = 0; line < clues.count(); line++) {
      text.append(line == clues.height() ? "\ncolumns\n" : "\n").append(clues.written(line));
    }
    return Outcome.of(text.toString());
  }
}
