package parlour.host.runtime;

import java.time.Duration;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;

/** Waits for a game's answer. */
public final class Deadlines {
  private static final long STEP_NANOS = TimeUnit.MILLISECONDS.toNanos(250);

  private Deadlines() {}

  /**
   * Waits in short steps, so that a laptop asleep for an hour costs one step and not the game. An
   * interrupt is kept for later, since a call that is left halfway would look like a hang.
   */
  public static <T> T await(Future<T> result, Duration limit)
      throws ExecutionException, TimeoutException {
    long step = Math.min(limit.toNanos(), STEP_NANOS);
    boolean interrupted = false;
    try {
      for (long left = limit.toNanos(); ; left -= step) {
        try {
          return result.get(step, TimeUnit.NANOSECONDS);
        } catch (InterruptedException e) {
          interrupted = true;
        } catch (TimeoutException e) {
          if (left <= step) {
            throw e;
          }
        }
      }
    } finally {
      if (interrupted) {
        Thread.currentThread().interrupt();
      }
    }
  }
}
