package parlour.sudoku;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import parlour.api.Action;
import parlour.api.ActionState;
import parlour.api.Counter;
import parlour.api.Dice;
import parlour.api.Engine;
import parlour.api.Ink;
import parlour.api.Look;
import parlour.api.Move;
import parlour.api.Outcome;
import parlour.api.Setup;
import parlour.api.Standing;
import parlour.api.Status;
import parlour.api.Text;
import parlour.api.Turn;

/** Entering, erasing and pencilling digits. A wrong digit is allowed; only a clash shows. */
final class Rules implements Engine<Grid> {
  static final Action PENCIL = Action.inBar("pencil", Action.SPACE).withIcon(Look.art("pencil"));
  static final Action MARK_ALL = Action.inBar("mark-all", 'c').withIcon(Look.art("marks"));

  private static final List<String> KEYS =
      List.of("1", "2", "3", "4", "5", "6", "7", "8", "9", Move.Type.BACKSPACE);

  @Override
  public Class<Grid> stateType() {
    return Grid.class;
  }

  @Override
  public Outcome<Grid> deal(Setup setup, Dice dice) {
    return Outcome.of(Generator.deal(Difficulty.of(setup.choice(Sudoku.DIFFICULTY)), dice));
  }

  @Override
  public List<Move> moves(Grid grid) {
    if (grid.isSolved()) {
      return List.of();
    }
    List<Move> moves = new ArrayList<>();
    for (int cell = 0; cell < Units.CELLS; cell++) {
      for (String key : KEYS) {
        if (objection(grid, cell, key).isEmpty()) {
          moves.add(new Move.Type(Units.spot(cell), key));
        }
      }
    }
    moves.add(PENCIL.move());
    if (lacksMarks(grid)) {
      moves.add(MARK_ALL.move());
    }
    return moves;
  }

  @Override
  public Outcome<Grid> play(Grid grid, Move move, Turn<Grid> turn) {
    if (grid.isSolved()) {
      return Outcome.refuse("refused.solved");
    } else if (move.equals(PENCIL.move())) {
      return Outcome.of(grid.withPencil(!grid.pencil()));
    } else if (move.equals(MARK_ALL.move())) {
      return lacksMarks(grid)
          ? Outcome.of(
              grid.withMarks(
                  cell -> isUnmarked(grid, cell) ? Units.ALL_DIGITS : grid.marks()[cell]))
          : Outcome.refuse("refused.marked");
    } else if (move instanceof Move.Type type
        && type.spot().filter(spot -> spot.isOnGrid(9, 9)).isPresent()
        && KEYS.contains(type.text())) {
      int cell = Units.cell(type.spot().get());
      return objection(grid, cell, type.text())
          .map(key -> Outcome.<Grid>refuse(key, type.text()))
          .orElseGet(() -> Outcome.of(type(grid, cell, type.text(), turn)));
    }
    return Outcome.refuse("refused.type");
  }

  @Override
  public Standing standing(Grid grid) {
    int left = (int) Units.allCells().filter(cell -> isOpen(grid, cell)).count();
    int clues = (int) Units.allCells().filter(grid::isClue).count();
    Text grade = Text.of("option.difficulty." + grid.difficulty().id());
    Map<String, Ink> finished = new HashMap<>();
    IntStream.rangeClosed(1, 9)
        .filter(digit -> grid.count(digit) >= 9)
        .forEach(digit -> finished.put(Integer.toString(digit), Ink.FAINT));
    Standing standing =
        Standing.of(grid.isSolved() ? Status.WON : Status.PLAYING, Units.CELLS - clues - left)
            .withCounters(
                Counter.of("cells-left", left)
                    .withLabel(Text.of("counter.cells-left", grade))
                    .asGoal(),
                Counter.of("clashes", grid.clashes()).asDetail(),
                Counter.of("grade", List.of(Difficulty.values()).indexOf(grid.difficulty()) + 1)
                    .asDetail())
            .withActions(ActionState.toggle(PENCIL.id(), grid.pencil()))
            .withKeyInks(finished);
    if (!grid.isSolved()) {
      return standing;
    }

    return standing
        .withStars(grid.clashes() == 0 ? 3 : grid.clashes() <= 2 ? 2 : 1)
        .withReason(
            Text.of(grid.clashes() == 0 ? "won.clean" : "won.clashes", grid.clashes(), grade));
  }

  /** The key of the text that says why a key cannot be typed in a cell. */
  private static Optional<String> objection(Grid grid, int cell, String key) {
    if (grid.isClue(cell)) {
      return Optional.of("refused.clue");
    } else if (key.equals(Move.Type.BACKSPACE)) {
      return isUnmarked(grid, cell) ? Optional.of("refused.empty") : Optional.empty();
    } else if (grid.pencil() && grid.digits()[cell] != 0) {
      return Optional.of("refused.filled");
    } else if (grid.pencil() && (grid.seenFrom(cell) & Units.bit(Integer.parseInt(key))) != 0) {
      return Optional.of("refused.seen");
    }
    return Optional.empty();
  }

  private static Grid type(Grid grid, int cell, String key, Turn<Grid> turn) {
    if (key.equals(Move.Type.BACKSPACE)) {
      return grid.digits()[cell] != 0
          ? grid.withDigit(cell, 0)
          : toggle(grid, cell, grid.marks()[cell]);
    }
    int digit = Integer.parseInt(key);
    if (grid.pencil()) {
      return toggle(grid, cell, Units.bit(digit));
    }
    Grid next = grid.withDigit(cell, digit);
    List<Integer> done = completedBy(next, cell);
    if (!done.isEmpty()) {
      turn.beat(next.isSolved() ? "solved" : "complete", () -> next.withShining(done));
    }
    return next;
  }

  private static Grid toggle(Grid grid, int cell, int digits) {
    return grid.withMarks(each -> grid.marks()[each] ^ (each == cell ? digits : 0));
  }

  /** The cells of the units that an entry completes, or of its digit if that is now all placed. */
  private static List<Integer> completedBy(Grid grid, int cell) {
    int digit = grid.digits()[cell];
    List<Integer> units = Units.of(cell).stream().filter(grid::isComplete).toList();
    boolean lastOfNine = grid.count(digit) == 9 && !grid.isClash(cell);
    return Units.allCells()
        .filter(
            other ->
                grid.isSolved()
                    || (lastOfNine && grid.digits()[other] == digit)
                    || units.stream().anyMatch(unit -> Units.holds(unit, other)))
        .boxed()
        .sorted(
            Comparator.comparingInt(
                other -> Math.abs(other / 9 - cell / 9) + Math.abs(other % 9 - cell % 9)))
        .toList();
  }

  private static boolean lacksMarks(Grid grid) {
    return Units.allCells()
        .anyMatch(cell -> isUnmarked(grid, cell) && grid.seenFrom(cell) != Units.ALL_DIGITS);
  }

  private static boolean isUnmarked(Grid grid, int cell) {
    return grid.digits()[cell] == 0 && grid.visibleMarks(cell) == 0;
  }

  private static boolean isOpen(Grid grid, int cell) {
    return grid.digits()[cell] == 0 || (!grid.isClue(cell) && grid.isClash(cell));
  }
}
