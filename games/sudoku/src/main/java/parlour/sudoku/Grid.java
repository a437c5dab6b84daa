package parlour.sudoku;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntUnaryOperator;

/**
 * A puzzle in play. Each array has a value for each cell, with 0 for none.
 *
 * @param digits the clues and the player's entries
 * @param marks the pencil marks as masks, with those that an entry hides for now
 * @param pencil whether a typed digit is a pencil mark
 * @param clashes how many entries have repeated a digit in a unit
 * @param shining cells that a beat celebrates, in order; none in a position
 */
public record Grid(
    int[] clues,
    int[] solution,
    Difficulty difficulty,
    int[] digits,
    int[] marks,
    boolean pencil,
    int clashes,
    List<Integer> shining) {

  static Grid of(int[] clues, int[] solution, Difficulty difficulty) {
    return new Grid(clues, solution, difficulty, clues, new int[Units.CELLS], false, 0, List.of());
  }

  boolean isSolved() {
    return Arrays.equals(digits, solution);
  }

  boolean isClue(int cell) {
    return clues[cell] != 0;
  }

  int count(int digit) {
    return (int) Arrays.stream(digits).filter(each -> each == digit).count();
  }

  /** The digits in the cells that share a unit with this one. */
  int seenFrom(int cell) {
    int seen = 0;
    for (int peer : Units.peers(cell)) {
      seen |= digits[peer] == 0 ? 0 : Units.bit(digits[peer]);
    }
    return seen;
  }

  boolean isClash(int cell) {
    return digits[cell] != 0 && (seenFrom(cell) & Units.bit(digits[cell])) != 0;
  }

  /** Marks clear themselves by being hidden, so erasing a wrong entry brings them back. */
  int visibleMarks(int cell) {
    return digits[cell] == 0 ? marks[cell] & ~seenFrom(cell) : 0;
  }

  /** Whether a unit is full, with no clash. */
  boolean isComplete(int unit) {
    return Arrays.stream(Units.members(unit)).allMatch(cell -> digits[cell] != 0 && !isClash(cell));
  }

  Grid withDigits(int[] next) {
    return new Grid(clues, solution, difficulty, next, marks, pencil, clashes, shining);
  }

  Grid withDigit(int cell, int digit) {
    int[] next = digits.clone();
    next[cell] = digit;
    int more = next[cell] != digits[cell] && withDigits(next).isClash(cell) ? 1 : 0;
    return new Grid(clues, solution, difficulty, next, marks, pencil, clashes + more, shining);
  }

  Grid withMarks(IntUnaryOperator marksAt) {
    int[] next = Units.allCells().map(marksAt).toArray();
    return new Grid(clues, solution, difficulty, digits, next, pencil, clashes, shining);
  }

  Grid withPencil(boolean on) {
    return new Grid(clues, solution, difficulty, digits, marks, on, clashes, shining);
  }

  Grid withShining(List<Integer> cells) {
    return new Grid(clues, solution, difficulty, digits, marks, pencil, clashes, cells);
  }
}
