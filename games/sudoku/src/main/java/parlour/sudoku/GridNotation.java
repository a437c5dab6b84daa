package parlour.sudoku;

import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalInt;
import parlour.api.Dice;
import parlour.api.Notation;
import parlour.api.Outcome;
import parlour.api.Setup;
import parlour.api.Text;

/**
 * The 81 clues row by row, and after the word {@code entries}, the player's digits in the same way.
 */
final class GridNotation implements Notation<Grid> {
  private static final String ENTRIES = "entries";
  private static final int MIN_CLUES = 17;

  @Override
  public String write(Grid grid) {
    int[] entries =
        Units.allCells().map(cell -> grid.isClue(cell) ? 0 : grid.digits()[cell]).toArray();
    boolean begun = !Arrays.equals(grid.clues(), grid.digits());
    return write(grid.clues()) + (begun ? " " + ENTRIES + " " + write(entries) : "");
  }

  @Override
  public Outcome<Grid> read(String position, Setup setup) {
    String[] parts = position.toLowerCase(Locale.ROOT).split(ENTRIES, 2);
    Optional<Text> fault = Arrays.stream(parts).flatMap(part -> fault(part).stream()).findFirst();
    if (fault.isPresent()) {
      return new Outcome.Refused<>(fault.get());
    }
    int[] clues = cells(parts[0]);
    Optional<Text> clash = clash(clues);
    if (clash.isPresent()) {
      return new Outcome.Refused<>(clash.get());
    }
    Backtracker search = new Backtracker(clues, 2, Dice.of(0));
    Optional<Text> improper = improper(clues, search);
    if (improper.isPresent()) {
      return new Outcome.Refused<>(improper.get());
    }
    Difficulty grade = Generator.grade(clues, Difficulty.EXPERT).orElse(Difficulty.EXPERT);
    int[] entries = parts.length == 2 ? cells(parts[1]) : clues;
    int[] digits =
        Units.allCells().map(cell -> clues[cell] != 0 ? clues[cell] : entries[cell]).toArray();
    return Outcome.of(Grid.of(clues, search.solutions().get(0), grade).withDigits(digits));
  }

  static String write(int[] cells) {
    StringBuilder text = new StringBuilder();
    for (int digit : cells) {
      text.append(digit == 0 ? '.' : Character.forDigit(digit, 10));
    }
    return text.toString();
  }

  /** Why a text is not 81 cells. */
  static Optional<Text> fault(String text) {
    String cells = PastedGrid.cells(text);
    OptionalInt odd = cells.codePoints().filter(c -> c != '.' && (c < '0' || c > '9')).findFirst();
    if (odd.isPresent()) {
      return Optional.of(Text.of("position.character", Character.toString(odd.getAsInt())));
    }
    return cells.length() == Units.CELLS
        ? Optional.empty()
        : Optional.of(Text.of("position.count", cells.length()));
  }

  /** The cells of a text that has no {@link #fault}. */
  static int[] cells(String text) {
    return PastedGrid.cells(text).chars().map(c -> Math.max(0, Character.digit(c, 10))).toArray();
  }

  /** Names two clues that repeat a digit in a unit. */
  static Optional<Text> clash(int[] clues) {
    for (int cell = 0; cell < Units.CELLS; cell++) {
      for (int peer : Units.peers(cell)) {
        if (clues[cell] != 0 && clues[cell] == clues[peer]) {
          return Optional.of(Text.of("position.clash", clues[cell], place(cell), place(peer)));
        }
      }
    }
    return Optional.empty();
  }

  /** Why clues are no puzzle, going by a search for two solutions. */
  static Optional<Text> improper(int[] clues, Backtracker search) {
    int found = search.solutions().size();
    if (found > 1) {
      return Optional.of(Text.of("position.several"));
    } else if (search.gaveUp()) {
      boolean few = Arrays.stream(clues).filter(clue -> clue != 0).count() < MIN_CLUES;
      return Optional.of(Text.of(few ? "position.few" : "position.unchecked"));
    }
    return found == 0 ? Optional.of(Text.of("position.none")) : Optional.empty();
  }

  private static Text place(int cell) {
    return Text.of("position.cell", cell / 9 + 1, cell % 9 + 1);
  }
}
