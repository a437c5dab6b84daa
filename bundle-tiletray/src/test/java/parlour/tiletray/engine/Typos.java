package parlour.tiletray.engine;

import parlour.api.Dice;

/** Slips of the finger, for fuzzing the readers. */
final class Typos {
  /** Raise it for a long run with {@code -Dfuzz=TIMES}. */
  static final int RUNS = 2_000 * Integer.getInteger("fuzz", 1);

  private static final String KEYS = "AaBCZ@,,||  0011299-./;+?#\n\t[]{}:\"é羊\uD83D\u0000";

  private Typos() {}

  static String in(String text, Dice dice) {
    StringBuilder typed = new StringBuilder(text);
    for (int slips = 1 + dice.below(3); slips > 0 && !typed.isEmpty(); slips--) {
      int at = dice.below(typed.length());
      int end = Math.min(typed.length(), at + dice.below(12));
      char key = KEYS.charAt(dice.below(KEYS.length()));
      switch (dice.below(4)) {
        case 0 -> typed.insert(at, key);
        case 1 -> typed.setCharAt(at, key);
        case 2 -> typed.delete(at, end);
        default -> typed.insert(dice.below(typed.length()), typed.substring(at, end));
      }
    }
    return typed.toString();
  }
}
