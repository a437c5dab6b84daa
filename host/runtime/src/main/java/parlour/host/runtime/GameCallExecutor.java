package parlour.host.runtime;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.time.Duration;
import java.util.Arrays;
import java.util.Locale;
import java.util.Objects;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Future;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.SynchronousQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import parlour.host.base.text.Message;
import parlour.host.base.text.MessageBundle;
import parlour.host.base.text.UserFacingException;

/**
 * Runs one revision's code on daemon threads that can be abandoned. Whatever the game throws
 * becomes a {@link GameFaultException}, and after one call that hangs every later call is refused.
 */
public final class GameCallExecutor implements AutoCloseable {
  private static final MessageBundle TEXTS = MessageBundle.beside(GameCallExecutor.class);
  private static final long IDLE_SECONDS = 10;

  private final String name;
  private final Duration timeout;
  private final Witness witness;
  private final ExecutorService workers;
  private volatile @Nullable GameFaultException hang;

  /**
   * Makes a guard.
   *
   * @param name what to call the game in a fault
   * @param timeout how long a call may take before it counts as hung
   */
  public GameCallExecutor(String name, Duration timeout, Witness witness) {
    this.name = name;
    this.timeout = timeout;
    this.witness = witness;
    this.workers =
        new ThreadPoolExecutor(
            0,
            Integer.MAX_VALUE,
            IDLE_SECONDS,
            TimeUnit.SECONDS,
            new SynchronousQueue<>(),
            this::worker);
  }

  /**
   * Runs game code and waits for its result.
   *
   * @throws GameFaultException if it throws, returns null or hangs, now or in an earlier call
   * @throws UserFacingException if the host's own code within it threw that
   */
  public <T> T call(GameCall call, Supplier<T> code) {
    return call(call, Duration.ZERO, code);
  }

  /** Runs game code that is allowed to take {@code extra} time, as an advisor is. */
  public <T> T call(GameCall call, Duration extra, Supplier<T> code) {
    GameFaultException earlier = hang;
    if (earlier != null) {
      throw earlier;
    }
    AtomicReference<Thread> worker = new AtomicReference<>();
    try {
      Future<T> result = workers.submit(() -> witnessed(call, code, worker));
      return await(result, call, extra);
    } catch (RejectedExecutionException e) {
      throw TEXTS.error("game.gone", name);
    } catch (ExecutionException e) {
      throw explain(call, Objects.requireNonNullElse(e.getCause(), e));
    } catch (TimeoutException e) {
      throw abandon(call, worker.get());
    }
  }

  /** Puts what game code threw into words; for callers that run it on threads of their own. */
  public UserFacingException explain(GameCall call, Throwable thrown) {
    if (thrown instanceof UserFacingException error) {
      return error;
    }
    StringWriter trace = new StringWriter();
    thrown.printStackTrace(new PrintWriter(trace));
    String summary = thrown.toString().lines().findFirst().orElse("");
    return new GameFaultException(
        TEXTS.message("game.threw", name, doing(call), summary), trace.toString());
  }

  /** Whether a call was abandoned. Its thread may still be running. */
  public boolean hasHung() {
    return hang != null;
  }

  /** Lets the threads end. Calls under way finish; later ones are refused. */
  @Override
  public void close() {
    workers.shutdown();
  }

  private <T> T witnessed(GameCall call, Supplier<T> code, AtomicReference<Thread> worker) {
    worker.set(Thread.currentThread());
    witness.entering(call);
    try {
      return Objects.requireNonNull(code.get(), "it returned null");
    } finally {
      witness.left(call);
    }
  }

  /** Waits in short steps, so that a laptop asleep for an hour costs one step and not the game. */
  private <T> T await(Future<T> result, GameCall call, Duration extra)
      throws ExecutionException, TimeoutException {
    Duration limit = timeout.plus(extra);
    long step = Math.min(limit.toNanos(), TimeUnit.MILLISECONDS.toNanos(250));
    boolean interrupted = false;
    try {
      for (long left = limit.toNanos(); left > 0; left -= step) {
        try {
          return result.get(step, TimeUnit.NANOSECONDS);
        } catch (InterruptedException e) {
          interrupted = true;
        } catch (TimeoutException e) {
          if (timeout.minusNanos(left - step).toSeconds() >= 1) {
            witness.overdue(call);
          }
        }
      }
      throw new TimeoutException();
    } finally {
      if (interrupted) {
        Thread.currentThread().interrupt();
      }
    }
  }

  private GameFaultException abandon(GameCall call, @Nullable Thread worker) {
    String trace = "";
    if (worker != null) {
      trace =
          Arrays.stream(worker.getStackTrace())
              .map(frame -> "\tat " + frame)
              .collect(Collectors.joining("\n"));
      worker.interrupt();
    }
    GameFaultException fault =
        new GameFaultException(TEXTS.message("game.hung", name, doing(call)), trace);
    hang = fault;
    witness.hung(fault);
    return fault;
  }

  private Thread worker(Runnable work) {
    Thread thread = new Thread(work, "game " + name);
    thread.setDaemon(true);
    thread.setContextClassLoader(GameCallExecutor.class.getClassLoader());
    return thread;
  }

  private static Message doing(GameCall call) {
    return TEXTS.message("call." + call.name().toLowerCase(Locale.ROOT));
  }
}
