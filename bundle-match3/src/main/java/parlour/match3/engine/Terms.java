package parlour.match3.engine;

import java.util.List;

/**
 * What stays the same all through a game.
 *
 * @param kinds how many kinds of piece drop in
 * @param pressure whether swaps grow dearer
 * @param goals what wins a level; none in the other modes
 * @param stars the scores that earn the second and the third star of a level
 */
public record Terms(
    Variant variant, int kinds, boolean pressure, List<Goal> goals, List<Integer> stars) {
  /** With fewer, a cell can be hemmed in so that every kind makes a line. */
  static final int MIN_KINDS = 4;

  /** As many as every theme tells apart at a glance. */
  public static final int MAX_KINDS = 8;

  private static final int SWAPS_PER_RISE = 10;

  /** The points that the next swap costs. */
  int cost(int swapsSoFar) {
    if (variant != Variant.FREE_SWAP) {
      return 0;
    }
    return pressure ? 1 + swapsSoFar / SWAPS_PER_RISE : 1;
  }

  /** How many keys must reach the bottom. */
  public int keys() {
    for (Goal goal : goals) {
      if (goal.type() == Goal.Type.KEYS) {
        return goal.target();
      }
    }
    return 0;
  }
}
