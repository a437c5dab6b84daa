package parlour.example.minesweeper;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import parlour.api.Advice;
import parlour.api.Move;
import parlour.api.Spot;
import parlour.example.minesweeper.Field.Cover;

/** Reasons from the open numbers alone, as a player must. It trusts no flag. */
final class Sapper {
  /** Exactly this many of these cells are mined. */
  private record Fact(List<Spot> cells, int mines) {}

  private final Field field;
  private final List<Spot> closed;
  private final Set<Spot> mines = new HashSet<>();
  private final TreeSet<Spot> safe = new TreeSet<>();

  Sapper(Field field) {
    this.field = field;
    closed = field.cells().stream().filter(cell -> field.cover(cell) != Cover.OPEN).toList();
  }

  Advice advise() {
    if (field.hasExploded() || closed.size() == field.mines()) {
      return Advice.NONE;
    }
    Spot cell = field.digs() == 0 ? Spot.of(field.rows() / 2, field.columns() / 2) : bestCell();
    return Advice.of(field.cover(cell) == Cover.FLAGGED ? new Move.Mark(cell) : new Move.Tap(cell));
  }

  private Spot bestCell() {
    while (true) {
      int known = mines.size();
      List<Fact> facts = facts();
      for (Fact fact : facts) {
        conclude(fact);
        facts.forEach(other -> compare(fact, other));
      }
      if (!safe.isEmpty()) {
        return safe.first();
      }
      if (mines.size() == known) {
        return leastRisky(facts);
      }
    }
  }

  /** What each open number says, and last what the count of mines says. */
  private List<Fact> facts() {
    List<Fact> facts = new ArrayList<>();
    for (Spot cell : field.cells()) {
      if (field.cover(cell) == Cover.OPEN) {
        facts.add(fact(field.around(cell), field.clue(cell)));
      }
    }
    facts.add(fact(closed, field.mines()));
    facts.removeIf(fact -> fact.cells().isEmpty());
    return facts;
  }

  private Fact fact(List<Spot> cells, int count) {
    return new Fact(
        cells.stream().filter(c -> field.cover(c) != Cover.OPEN && !mines.contains(c)).toList(),
        count - (int) cells.stream().filter(mines::contains).count());
  }

  private void compare(Fact whole, Fact part) {
    if (whole.cells().containsAll(part.cells())) {
      List<Spot> rest = new ArrayList<>(whole.cells());
      rest.removeAll(part.cells());
      conclude(new Fact(rest, whole.mines() - part.mines()));
    }
  }

  private void conclude(Fact fact) {
    if (fact.mines() == 0) {
      safe.addAll(fact.cells());
    } else if (fact.mines() == fact.cells().size()) {
      mines.addAll(fact.cells());
    }
  }

  private Spot leastRisky(List<Fact> facts) {
    return closed.stream()
        .filter(cell -> !mines.contains(cell))
        .min(Comparator.comparingDouble(cell -> risk(cell, facts)))
        .orElseThrow();
  }

  private static double risk(Spot cell, List<Fact> facts) {
    return facts.stream()
        .filter(fact -> fact.cells().contains(cell))
        .mapToDouble(fact -> (double) fact.mines() / fact.cells().size())
        .max()
        .orElseThrow();
  }
}
