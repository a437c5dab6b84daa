package parlour.host.cli.simulate;

import java.time.Duration;
import java.util.Optional;
import parlour.host.core.deal.Deal;

/**
 * What to simulate.
 *
 * @param first the first game's deal; each later one has the next seed
 * @param thinking the advisor's time for a move, or empty to play at random
 */
record Plan(Deal first, int games, Optional<Duration> thinking, int maxMoves) {}
