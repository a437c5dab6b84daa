package parlour.sudoku;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;
import java.util.function.Predicate;

/** Searches a grid's candidates for the pattern of one technique, where it rules something out. */
record Patterns(Candidates grid, Technique technique, Predicate<Elimination> wanted) {

  /** Some of nine masks, picked by {@code members}, and the bits that they have between them. */
  private record Subset(int members, int union) {}

  /**
   * A digit whose places in one of these units all lie in a second unit, whose rest then lose it.
   */
  Optional<Elimination> locked(int fromUnit, int toUnit) {
    for (int unit = fromUnit; unit < toUnit; unit++) {
      for (int digit = 1; digit <= 9; digit++) {
        int bit = Units.bit(digit);
        int places = grid.places(unit, bit);
        if (places != 0 && liesInSecondUnit(unit, places)) {
          List<Integer> cells = Units.select(unit, places);
          Optional<Elimination> found = among(Units.peers(cells.get(0)), cells, bit);
          if (found.isPresent()) {
            return found;
          }
        }
      }
    }
    return Optional.empty();
  }

  /**
   * Cells of a unit that have only as many digits between them, which the other cells then lose.
   */
  Optional<Elimination> nakedSubset(int size) {
    for (int unit = 0; unit < Units.COUNT; unit++) {
      int[] cells = Units.members(unit);
      for (Subset subset : subsets(size, index -> grid.at(cells[index]))) {
        Optional<Elimination> found =
            among(cells, Units.select(unit, subset.members()), subset.union());
        if (found.isPresent()) {
          return found;
        }
      }
    }
    return Optional.empty();
  }

  /** Digits that have only as many places in a unit, which then lose their other candidates. */
  Optional<Elimination> hiddenSubset(int size) {
    for (int each = 0; each < Units.COUNT; each++) {
      int unit = each;
      for (Subset subset : subsets(size, index -> grid.places(unit, 1 << index))) {
        List<Integer> cells = Units.select(unit, subset.union());
        int others = Units.ALL_DIGITS & ~subset.members();
        Elimination found = new Elimination(technique, cells, subset.members(), cells, others);
        if ((grid.places(unit, others) & subset.union()) != 0 && wanted.test(found)) {
          return Optional.of(found);
        }
      }
    }
    return Optional.empty();
  }

  /** Rows in which a digit keeps to as many columns, whose other cells lose it; or the reverse. */
  Optional<Elimination> fish(int size) {
    for (int digit = 1; digit <= 9; digit++) {
      int bit = Units.bit(digit);
      for (int first : List.of(0, Units.FIRST_COLUMN)) {
        for (Subset subset : subsets(size, line -> grid.places(first + line, bit))) {
          List<Integer> pattern = new ArrayList<>();
          List<Integer> victims = new ArrayList<>();
          for (int line = 0; line < 9; line++) {
            int places = grid.places(first + line, bit) & subset.union();
            boolean inFish = (subset.members() >> line & 1) != 0;
            (inFish ? pattern : victims).addAll(Units.select(first + line, places));
          }
          Elimination found = new Elimination(technique, pattern, bit, victims, bit);
          if (!victims.isEmpty() && wanted.test(found)) {
            return Optional.of(found);
          }
        }
      }
    }
    return Optional.empty();
  }

  /**
   * A pivot that sees two cells of two candidates, with three digits among them all. The digit that
   * those two share must go in one of the three cells, so a cell that sees each of its places loses
   * it.
   */
  Optional<Elimination> wing(int pivotSize) {
    for (int pivot = 0; pivot < Units.CELLS; pivot++) {
      if (grid.count(pivot) != pivotSize) {
        continue;
      }
      List<Integer> pairs = keep(Units.peers(pivot), cell -> grid.count(cell) == 2);
      for (int one : pairs) {
        for (int other : pairs) {
          int all = grid.at(one) | grid.at(other);
          int shared = grid.at(one) & grid.at(other);
          if (one < other
              && Integer.bitCount(all) == 3
              && grid.at(pivot) == (pivotSize == 2 ? all & ~shared : all)) {
            Optional<Elimination> found =
                among(Units.peers(one), List.of(pivot, one, other), shared);
            if (found.isPresent()) {
              return found;
            }
          }
        }
      }
    }
    return Optional.empty();
  }

  /** Takes digits from those of {@code cells} that see every cell of the pattern that has one. */
  private Optional<Elimination> among(int[] cells, List<Integer> pattern, int digits) {
    List<Integer> victims =
        keep(cells, cell -> (grid.at(cell) & digits) != 0 && seesAll(cell, pattern, digits));
    return victims.isEmpty()
        ? Optional.empty()
        : Optional.of(new Elimination(technique, pattern, digits, victims, digits)).filter(wanted);
  }

  /** Whether places are three in a row of a unit's members, or in a box, in one of its columns. */
  private static boolean liesInSecondUnit(int unit, int places) {
    for (int third = 0; third < 3; third++) {
      if ((places & ~(0b111 << (3 * third))) == 0
          || (unit >= Units.FIRST_BOX && (places & ~(0b1001001 << third)) == 0)) {
        return true;
      }
    }
    return false;
  }

  private boolean seesAll(int cell, List<Integer> pattern, int digits) {
    for (int other : pattern) {
      if ((grid.at(other) & digits) != 0 && !Units.sees(cell, other)) {
        return false;
      }
    }
    return true;
  }

  private static List<Integer> keep(int[] cells, IntPredicate test) {
    List<Integer> kept = new ArrayList<>();
    for (int cell : cells) {
      if (test.test(cell)) {
        kept.add(cell);
      }
    }
    return kept;
  }

  /** Every choice of {@code size} masks, none of them empty, that have only {@code size} bits. */
  private static List<Subset> subsets(int size, IntUnaryOperator maskAt) {
    List<Subset> partial = new ArrayList<>(List.of(new Subset(0, 0)));
    for (int index = 0; index < 9; index++) {
      int mask = maskAt.applyAsInt(index);
      for (int at = mask == 0 ? -1 : partial.size() - 1; at >= 0; at--) {
        Subset smaller = partial.get(at);
        if (Integer.bitCount(smaller.union() | mask) <= size) {
          partial.add(new Subset(smaller.members() | 1 << index, smaller.union() | mask));
        }
      }
    }
    partial.removeIf(subset -> Integer.bitCount(subset.members()) != size);
    return partial;
  }
}
