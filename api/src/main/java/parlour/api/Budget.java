package parlour.api;

import java.time.Duration;

/**
 * The time that an {@link Advisor} may think for. Safe for any thread.
 *
 * <pre>{@code
 * do {
 *   best = searchOneLevelDeeper();
 * } while (!budget.isSpent());
 * }</pre>
 */
public final class Budget {
  private final long deadline;
  private volatile boolean cancelled;

  private Budget(long deadline) {
    this.deadline = deadline;
  }

  /** A budget that starts now. */
  public static Budget of(Duration time) {
    return new Budget(System.nanoTime() + time.toNanos());
  }

  /** Whether to stop and answer. It reads the clock, so ask every few microseconds at most. */
  public boolean isSpent() {
    return cancelled || deadline - System.nanoTime() <= 0;
  }

  /** The time that remains; zero once spent. */
  public Duration left() {
    return cancelled ? Duration.ZERO : Duration.ofNanos(Math.max(0, deadline - System.nanoTime()));
  }

  /** Spends the rest at once. The host does this when the player moves on. */
  public void cancel() {
    cancelled = true;
  }
}
