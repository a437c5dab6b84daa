package parlour.api;

import org.osgi.annotation.versioning.ConsumerType;

/**
 * An advisor that can prove a position winnable or lost.
 *
 * <p>For a game with a solver the host offers a "still winnable?" light, a way back to the last
 * winnable move, and the solution to watch. So an {@link Outlook} other than unknown must never be
 * wrong, and advice that says winnable should hold every move up to the win.
 *
 * @param <S> the game's state
 */
@ConsumerType
@FunctionalInterface
public interface Solver<S> extends Advisor<S> {}
