package parlour.match3.engine;

import java.util.List;
import parlour.api.Dice;
import parlour.api.Setup;

/**
 * How a setup starts, before any piece is dealt.
 *
 * @param layout the board, with a gap wherever a piece is to be dealt
 */
record Opening(Terms terms, Board layout, Tally tally) {
  private static final int FREE_SWAP_POINTS = 10;
  private static final int BLITZ_SECONDS = 90;

  static Opening of(Setup setup) throws Refusal {
    Variant variant = Variant.of(setup);
    if (variant == Variant.ADVENTURE) {
      return Level.load(setup.level()).withOptions(setup);
    }
    int kinds = kinds(setup.number(Variant.KINDS));
    boolean isFree = variant == Variant.FREE_SWAP;
    return new Opening(
        new Terms(variant, kinds, isFree && setup.isOn(Variant.PRESSURE), List.of(), List.of()),
        Board.empty(side(setup, Variant.ROWS), side(setup, Variant.COLUMNS)),
        Tally.opening(isFree ? FREE_SWAP_POINTS : 0, variant == Variant.BLITZ ? BLITZ_SECONDS : 0));
  }

  static int kinds(int asked) throws Refusal {
    return Refusal.unlessWithin("setup.kinds", asked, Terms.MIN_KINDS, Terms.MAX_KINDS);
  }

  /** This level with the options of the adventure. */
  Opening withOptions(Setup setup) {
    // A setup that release 1.0.0 stored does not have the option.
    boolean boosters = Boolean.parseBoolean(setup.options().get(Variant.BOOSTERS));
    return boosters ? new Opening(terms, layout, tally.withAllBoosters()) : this;
  }

  Game deal(Dice dice) throws Refusal {
    Board board =
        Deal.fill(layout, terms.kinds(), dice).orElseThrow(() -> new Refusal("setup.no-move"));
    return Referee.judge(terms, board, tally);
  }

  private static int side(Setup setup, String option) throws Refusal {
    return Refusal.unlessWithin(
        "setup." + option, setup.number(option), Variant.SHORTEST_SIDE, Board.LONGEST_SIDE);
  }
}
