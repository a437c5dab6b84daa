package parlour.sudoku;

import java.util.Locale;
import java.util.Optional;
import java.util.function.Predicate;

/** The ways to rule candidates out once no single is left, from the easiest. */
enum Technique {
  POINTING(Difficulty.MEDIUM),
  CLAIMING(Difficulty.MEDIUM),
  NAKED_PAIR(Difficulty.HARD),
  HIDDEN_PAIR(Difficulty.HARD),
  NAKED_TRIPLE(Difficulty.HARD),
  HIDDEN_TRIPLE(Difficulty.HARD),
  X_WING(Difficulty.EXPERT),
  XY_WING(Difficulty.EXPERT),
  XYZ_WING(Difficulty.EXPERT),
  SWORDFISH(Difficulty.EXPERT);

  private final Difficulty difficulty;

  Technique(Difficulty difficulty) {
    this.difficulty = difficulty;
  }

  /** The easiest elimination that a grid allows, by a technique no harder than {@code limit}. */
  static Optional<Elimination> easiest(Candidates grid, Difficulty limit) {
    Optional<Elimination> found = Optional.empty();
    for (Technique technique : values()) {
      if (found.isEmpty() && !technique.difficulty.exceeds(limit)) {
        found = technique.find(grid, any -> true);
      }
    }
    return found;
  }

  Difficulty difficulty() {
    return difficulty;
  }

  String id() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  /** The first use of this technique that is {@code wanted}. */
  Optional<Elimination> find(Candidates grid, Predicate<Elimination> wanted) {
    Patterns patterns = new Patterns(grid, this, wanted);
    return switch (this) {
      case POINTING -> patterns.locked(Units.FIRST_BOX, Units.COUNT);
      case CLAIMING -> patterns.locked(0, Units.FIRST_BOX);
      case NAKED_PAIR -> patterns.nakedSubset(2);
      case HIDDEN_PAIR -> patterns.hiddenSubset(2);
      case NAKED_TRIPLE -> patterns.nakedSubset(3);
      case HIDDEN_TRIPLE -> patterns.hiddenSubset(3);
      case X_WING -> patterns.fish(2);
      case XY_WING -> patterns.wing(2);
      case XYZ_WING -> patterns.wing(3);
      case SWORDFISH -> patterns.fish(3);
    };
  }
}
