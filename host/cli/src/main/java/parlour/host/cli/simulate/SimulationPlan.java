package parlour.host.cli.simulate;

import java.time.Duration;
import java.util.Optional;
import parlour.host.play.deal.Deal;

/**
 * What to simulate.
 *
 * @param firstDeal the first game's deal; each later one has the next seed
 * @param adviceBudget the advisor's time for a move, or empty to play at random
 */
record SimulationPlan(Deal firstDeal, int games, Optional<Duration> adviceBudget, int maxMoves) {}
