package parlour.api;

import org.osgi.annotation.versioning.ConsumerType;

/**
 * Suggests moves, for hints and autoplay. It never sees the dice of moves to come.
 *
 * <p>One thread uses an advisor at a time. Unlike an {@link Engine} it may watch the clock, through
 * its {@link Budget}, and need not give the same answer twice.
 *
 * @param <S> the game's state
 * @see Solver
 */
@ConsumerType
@FunctionalInterface
public interface Advisor<S> {
  /**
   * Thinks until it is sure or the budget is spent. However small the budget, the advice holds a
   * legal move if the player has one.
   */
  Advice advise(S state, Budget budget);
}
