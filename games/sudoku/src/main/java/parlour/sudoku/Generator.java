package parlour.sudoku;

import java.util.Optional;
import java.util.stream.IntStream;
import parlour.api.Dice;

/** Makes puzzles of a given grade, and grades any puzzle. */
final class Generator {
  /** A grade takes some tens of attempts at worst. The last attempt is dealt whatever its grade. */
  private static final int MAX_ATTEMPTS = 400;

  private Generator() {}

  /**
   * A puzzle with half-turn symmetry. Reasoning alone solves it, so it has exactly one solution.
   */
  static Grid deal(Difficulty difficulty, Dice dice) {
    for (int attempt = 1; ; attempt++) {
      int[] solution = new Backtracker(new int[Units.CELLS], 1, dice).solutions().get(0);
      int[] clues = removeClues(solution, difficulty, dice);
      Difficulty grade = grade(clues, difficulty).orElseThrow();
      if (grade == difficulty || attempt == MAX_ATTEMPTS) {
        return Grid.of(clues, solution, grade);
      }
    }
  }

  /** The grade of a puzzle, or none if it needs a technique that is harder than {@code limit}. */
  static Optional<Difficulty> grade(int[] clues, Difficulty limit) {
    Candidates grid = new Candidates(clues);
    Difficulty grade = Difficulty.EASY;
    for (grid.placeSingles(); !grid.isFull(); grid.placeSingles()) {
      Optional<Elimination> next = Technique.easiest(grid, limit);
      if (next.isEmpty()) {
        return Optional.empty();
      }
      next.get().applyTo(grid);
      Difficulty needed = next.get().technique().difficulty();
      grade = needed.exceeds(grade) ? needed : grade;
    }
    return Optional.of(grade);
  }

  /**
   * Most removals that fail leave two solutions, which a search sees sooner than the techniques.
   */
  private static boolean isSolvable(int[] clues, Difficulty limit) {
    return new Backtracker(clues, 2, Dice.of(0)).solutions().size() == 1
        && grade(clues, limit).isPresent();
  }

  private static int[] removeClues(int[] solution, Difficulty difficulty, Dice dice) {
    int[] clues = solution.clone();
    int left = Units.CELLS;
    for (int cell : dice.shuffled(IntStream.rangeClosed(0, Units.CELLS / 2).boxed().toList())) {
      int opposite = Units.CELLS - 1 - cell;
      int fewer = left - (cell == opposite ? 1 : 2);
      int[] trial = clues.clone();
      trial[cell] = 0;
      trial[opposite] = 0;
      if (fewer >= difficulty.minClues() && isSolvable(trial, difficulty)) {
        clues = trial;
        left = fewer;
      }
    }
    return clues;
  }
}
