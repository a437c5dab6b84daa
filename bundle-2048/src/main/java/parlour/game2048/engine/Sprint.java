package parlour.game2048.engine;

import java.util.ArrayList;
import java.util.List;
import parlour.api.Counter;
import parlour.api.Standing;
import parlour.api.Status;

/**
 * The limit and the stars of {@code sprint}. New tiles add 2.2 a slide on average, so 512 takes
 * about 231 slides, and one more for every 2.2 that are left lying beside it.
 */
final class Sprint {
  static final int SLIDES = 350;

  private static final int SLIDES_FOR_THREE_STARS = 250;
  private static final int SLIDES_FOR_TWO_STARS = 275;
  private static final int URGENT_AT = 15;

  private Sprint() {}

  /** Adds the limit and the stars to a standing, and makes the slides played its result. */
  static Standing rate(Standing standing, int slidesLeft) {
    int played = SLIDES - slidesLeft;
    int stars = played <= SLIDES_FOR_THREE_STARS ? 3 : played <= SLIDES_FOR_TWO_STARS ? 2 : 1;
    List<Counter> counters = new ArrayList<>(standing.counters());
    counters.add(Counter.of("slides-left", slidesLeft).asLimit(URGENT_AT));
    return standing
        .withCounters(counters)
        .withResult(played)
        .withStarScores(new long[stars]) // Held from the start, and lost as slides are spent.
        .withStars(standing.status() == Status.WON ? stars : 0);
  }
}
