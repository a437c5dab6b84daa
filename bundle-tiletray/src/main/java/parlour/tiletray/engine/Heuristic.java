package parlour.tiletray.engine;

import java.util.function.IntUnaryOperator;

/**
 * Which positions a {@link Search} likes. Games are lost to tall stacks that are left for the end,
 * and to a tray that is cluttered; a heuristic weighs the one against the other.
 *
 * @param worthAtHeight how much it helps to be rid of a tile with so many layers under it
 * @param singleCost what a lone tile in the tray takes off that worth
 * @param pairCost what a pair takes off
 */
public record Heuristic(IntUnaryOperator worthAtHeight, int singleCost, int pairCost) {
  /**
   * The dealer's heuristic, and so a part of the rules. The root keeps the piles from drawing all
   * the attention; Java rounds it the same way on every machine.
   */
  public static final Heuristic BALANCED =
      new Heuristic(height -> (int) (8 * Math.sqrt(height)), 20, 26);

  int rating(int worth, int singles, int pairs) {
    return worth - singleCost * Integer.bitCount(singles) - pairCost * Integer.bitCount(pairs);
  }
}
