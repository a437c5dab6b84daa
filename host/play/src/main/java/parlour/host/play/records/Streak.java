package parlour.host.play.records;

/**
 * A run of successes.
 *
 * @param current the length of the one that is still going
 * @param longest the length of the longest
 */
public record Streak(int current, int longest) {
  static final Streak NONE = new Streak(0, 0);

  Streak then(boolean success) {
    return success
        ? new Streak(current + 1, Math.max(longest, current + 1))
        : new Streak(0, longest);
  }
}
