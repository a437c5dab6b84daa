package parlour.sudoku;

import java.util.Locale;

/** A puzzle's grade, which is that of the hardest {@link Technique} that it needs. */
public enum Difficulty {
  EASY(36),
  MEDIUM(28),
  HARD(17),
  EXPERT(17);

  private final int minClues;

  Difficulty(int minClues) {
    this.minClues = minClues;
  }

  static Difficulty of(String id) {
    return valueOf(id.toUpperCase(Locale.ROOT));
  }

  String id() {
    return name().toLowerCase(Locale.ROOT);
  }

  /**
   * The fewest clues that a dealt puzzle keeps: with more clues, the next step is easier to spot.
   */
  int minClues() {
    return minClues;
  }

  boolean exceeds(Difficulty other) {
    return compareTo(other) > 0;
  }
}
