package parlour.sudoku;

import java.util.List;

/**
 * One use of a technique.
 *
 * @param pattern the cells that make the argument
 * @param about the digits that the argument is about, as a mask
 * @param victims the cells that lose candidates
 * @param removed the candidates that they lose, as a mask
 */
record Elimination(
    Technique technique, List<Integer> pattern, int about, List<Integer> victims, int removed) {

  boolean hasSamePattern(Elimination other) {
    return pattern.equals(other.pattern) && about == other.about;
  }

  void applyTo(Candidates grid) {
    victims.forEach(cell -> grid.remove(cell, removed));
  }
}
