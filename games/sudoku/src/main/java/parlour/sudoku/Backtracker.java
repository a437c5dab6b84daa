package parlour.sudoku;

import java.util.ArrayList;
import java.util.List;
import parlour.api.Dice;

/** Finds a grid's solutions by trial and error, within a fixed number of steps. */
final class Backtracker {
  private static final int MAX_STEPS = 50_000;

  private record Guess(int cell, int digit) {}

  private final List<int[]> solutions = new ArrayList<>();
  private final int wanted;
  private final Dice dice;
  private int steps;

  /** Searches for up to {@code wanted} solutions of clues that do not clash. */
  Backtracker(int[] clues, int wanted, Dice dice) {
    this.wanted = wanted;
    this.dice = dice;
    search(new Candidates(clues));
  }

  List<int[]> solutions() {
    return solutions;
  }

  int steps() {
    return steps;
  }

  /** Whether the steps ran out, so that there may be more solutions than were found. */
  boolean gaveUp() {
    return steps >= MAX_STEPS;
  }

  private void search(Candidates grid) {
    steps++;
    grid.placeSingles();
    if (grid.isFull()) {
      solutions.add(grid.digits());
    } else if (!grid.isDeadEnd()) {
      for (Guess guess : dice.shuffled(fewestGuesses(grid))) {
        if (solutions.size() < wanted && !gaveUp()) {
          Candidates next = new Candidates(grid);
          next.place(guess.cell(), guess.digit());
          search(next);
        }
      }
    }
  }

  // Branching on cells alone takes millions of steps to refute some sparse grids.
  private static List<Guess> fewestGuesses(Candidates grid) {
    int tightest = grid.tightestCell();
    List<Guess> best = new ArrayList<>();
    for (int left = grid.at(tightest); left != 0; left &= left - 1) {
      best.add(new Guess(tightest, Units.lowestDigit(left)));
    }
    for (int unit = 0; unit < Units.COUNT && best.size() > 2; unit++) {
      for (int digit = 1; digit <= 9; digit++) {
        int places = grid.places(unit, Units.bit(digit));
        if (places != 0 && Integer.bitCount(places) < best.size()) {
          best.clear();
          for (int cell : Units.select(unit, places)) {
            best.add(new Guess(cell, digit));
          }
        }
      }
    }
    return best;
  }
}
