package parlour.sudoku;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import parlour.api.Advice;
import parlour.api.Move;
import parlour.api.Outlook;
import parlour.api.Spot;
import parlour.api.Text;

/** Finds the digit that a person would find next, and says how. It does not trust pencil marks. */
final class Hints {
  private static final List<String> UNIT_NAMES = List.of("unit.row", "unit.column", "unit.box");

  /** A digit that a cell must take. */
  private record Single(int cell, int digit, Text reason, List<Integer> cells) {}

  private Hints() {}

  static Advice next(Grid grid) {
    if (grid.isSolved()) {
      return Advice.NONE;
    }
    OptionalInt wrong =
        Units.allCells()
            .filter(
                cell -> grid.digits()[cell] != 0 && grid.digits()[cell] != grid.solution()[cell])
            .findFirst();
    if (wrong.isPresent()) {
      return Advice.of(new Move.Type(Units.spot(wrong.getAsInt()), Move.Type.BACKSPACE))
          .withReason(Text.of("hint.wrong", grid.digits()[wrong.getAsInt()]), List.of());
    }
    Single single = reason(grid);
    List<Spot> cells = single.cells().stream().map(Units::spot).toList();
    Move entry = new Move.Type(Units.spot(single.cell()), Integer.toString(single.digit()));
    return grid.pencil()
        ? new Advice(List.of(Rules.PENCIL.move(), entry), Outlook.UNKNOWN)
            .withReason(Text.of("hint.pencil", single.reason()), cells)
        : Advice.of(entry).withReason(single.reason(), cells);
  }

  private static Single reason(Grid grid) {
    Candidates candidates = new Candidates(grid.digits());
    List<Elimination> steps = new ArrayList<>();
    while (single(candidates).isEmpty()) {
      Optional<Elimination> step = Technique.easiest(candidates, Difficulty.EXPERT);
      if (step.isEmpty()) {
        int cell = candidates.tightestCell();
        int digit = grid.solution()[cell];
        return new Single(cell, digit, Text.of("hint.trial", digit), List.of());
      }
      steps.add(step.get());
      step.get().applyTo(candidates);
    }
    return steps.isEmpty() ? single(candidates).orElseThrow() : explain(grid, steps);
  }

  /** Drops the steps that the next digit does not need, and names the hardest that is left. */
  private static Single explain(Grid grid, List<Elimination> found) {
    List<Elimination> steps = found;
    for (int index = found.size() - 1; index >= 0; index--) {
      List<Elimination> fewer = new ArrayList<>(steps);
      fewer.remove(index);
      steps = singleAfter(grid, fewer).isPresent() ? fewer : steps;
    }
    Single single = singleAfter(grid, steps).orElseThrow();
    Elimination hardest = Collections.max(steps, Comparator.comparing(Elimination::technique));
    String digits =
        Units.digits(hardest.about()).stream()
            .map(String::valueOf)
            .collect(Collectors.joining("/"));
    Text argument = Text.of("technique." + hardest.technique().id(), digits);
    String key = steps.size() == 1 ? "hint.step" : "hint.steps";
    Text reason = Text.of(key, steps.size() - 1, argument, single.digit());
    return new Single(single.cell(), single.digit(), reason, hardest.pattern());
  }

  /** The single that these steps lead to, if each still holds after only those before it. */
  private static Optional<Single> singleAfter(Grid grid, List<Elimination> steps) {
    Candidates candidates = new Candidates(grid.digits());
    for (Elimination step : steps) {
      Optional<Elimination> again = step.technique().find(candidates, step::hasSamePattern);
      if (again.isEmpty()) {
        return Optional.empty();
      }
      again.get().applyTo(candidates);
    }
    return single(candidates);
  }

  /**
   * The easiest single: a unit's last cell, a digit's one place (boxes first), or a cell's one
   * digit.
   */
  private static Optional<Single> single(Candidates grid) {
    List<Integer> units =
        IntStream.range(0, Units.COUNT)
            .map(index -> (index + Units.FIRST_BOX) % Units.COUNT)
            .filter(unit -> grid.loneDigits(unit) != 0)
            .boxed()
            .toList();
    return units.stream()
        .filter(unit -> Integer.bitCount(grid.places(unit, Units.ALL_DIGITS)) == 1)
        .findFirst()
        .map(unit -> inUnit(grid, unit, "hint.full-house"))
        .or(() -> units.stream().findFirst().map(unit -> inUnit(grid, unit, "hint.hidden-single")))
        .or(
            () ->
                Units.allCells()
                    .filter(cell -> grid.count(cell) == 1)
                    .mapToObj(cell -> inCell(grid, cell))
                    .findFirst());
  }

  private static Single inUnit(Candidates grid, int unit, String key) {
    int digit = Units.lowestDigit(grid.loneDigits(unit));
    Text reason = Text.of(key, digit, Text.of(UNIT_NAMES.get(unit / 9)));
    List<Integer> cells = Arrays.stream(Units.members(unit)).boxed().toList();
    return new Single(grid.firstPlace(unit, digit), digit, reason, cells);
  }

  private static Single inCell(Candidates grid, int cell) {
    Map<Integer, Integer> witnesses = new TreeMap<>();
    Arrays.stream(Units.peers(cell))
        .filter(peer -> grid.digit(peer) != 0)
        .forEach(peer -> witnesses.putIfAbsent(grid.digit(peer), peer));
    int digit = Units.lowestDigit(grid.at(cell));
    return new Single(
        cell, digit, Text.of("hint.naked-single", digit), List.copyOf(witnesses.values()));
  }
}
