package parlour.host.cli.check;

import java.util.Locale;

/**
 * The ways to break the contract. Each has a text that says what happened, and one with the cure.
 */
enum ViolationKind {
  CRASH,
  NONDETERMINISM,
  BEAT_ROLLS_DICE,
  MUTATION,
  SNAPSHOT,
  SLOW_MOVE,
  DEFAULTS_REFUSED,
  SETUP_REFUSED,
  LESSON,
  LOST_LEVEL,
  WRONG_OUTLOOK,
  LISTED_REFUSED,
  UNLISTED_ACCEPTED,
  LISTED_TWICE,
  NO_MOVES,
  MOVE_AFTER_END,
  NO_TICK,
  STRAY_TICK,
  NO_GESTURE,
  NO_BUTTON,
  NO_KEY,
  KEY_CLASH,
  UNDECLARED,
  NO_SPRITE,
  PARENT,
  DUPLICATE_KEY,
  MISSING_ART,
  MISSING_TEXT,
  MISSING_ARGUMENT,
  MISSING_TRANSLATION,
  SCRIPT,
  NOTATION,
  SOLUTION_NOTATION,
  ILLEGAL_ADVICE,
  JDK_MODULE,
  LEAK;

  String key() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  /** Whether each thing that violates this needs a cure of its own, as each missing text does. */
  boolean isReportedPerSubject() {
    return switch (this) {
      case CRASH,
          MISSING_ART,
          MISSING_TEXT,
          MISSING_ARGUMENT,
          SCRIPT,
          NO_BUTTON,
          LESSON,
          LOST_LEVEL,
          KEY_CLASH,
          UNDECLARED,
          JDK_MODULE ->
          true;
      default -> false;
    };
  }
}
