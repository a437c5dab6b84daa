package parlour.tiletray.engine;

import java.util.List;
import parlour.api.Dice;

/**
 * Shuffles the faces of a board. For a proven game it shuffles until the search finds a win, which
 * gives harder and less regular deals than building one backwards from its solution.
 *
 * <p>The limits here count steps and are part of the rules: changing one changes the deals.
 */
final class Dealer {
  /** A shuffle that needs a wider beam is dropped, since the next one is likely to be quicker. */
  private static final int WIDEST_BEAM = 64;

  private static final int MAX_SHUFFLES = 400;
  private static final long MAX_STEPS = 20_000_000;

  private final Dice dice;

  Dealer(Dice dice) {
    this.dice = dice;
  }

  /** The table with its board's faces redealt, and with a proof if it is proven and can be won. */
  Table shuffle(Table table) {
    List<Character> kinds = table.board().tiles().stream().map(Tile::kind).toList();
    if (!table.proven()) {
      return redealt(table, kinds);
    }
    Search search = new Search(steps -> steps < MAX_STEPS);
    for (int i = 0; i < MAX_SHUFFLES && !search.hasGivenUp(); i++) {
      Table shuffled = redealt(table, kinds);
      Proof proof = search.solve(shuffled, List.of(Heuristic.BALANCED), WIDEST_BEAM).proof();
      if (proof.isKnown()) {
        return shuffled.with(proof);
      }
    }
    return FallbackDealer.arrange(table, dice).orElseGet(() -> redealt(table, kinds));
  }

  private Table redealt(Table table, List<Character> kinds) {
    return table.with(table.board().withKinds(dice.shuffled(kinds)));
  }
}
