package parlour.host.core.game;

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
import parlour.host.core.text.Message;
import parlour.host.core.text.Phrasebook;
import parlour.host.core.text.Refusal;

/**
 * Runs one revision's code on daemon threads that can be abandoned. Whatever the game throws
 * becomes a {@link GameFault}, and after one call that hangs every later call is refused.
 */
public final class Guard implements AutoCloseable {
  private static final Phrasebook TEXTS = Phrasebook.beside(Guard.class);
  private static final long IDLE_SECONDS = 10;

  private final String name;
  private final Duration patience;
  private final Witness witness;
  private final ExecutorService workers;
  private volatile @Nullable GameFault hang;

  /**
   * Makes a guard.
   *
   * @param name what to call the game in a fault
   * @param patience how long a call may take before it counts as hung
   */
  public Guard(String name, Duration patience, Witness witness) {
    this.name = name;
    this.patience = patience;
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
   * @throws GameFault if it throws, returns null or hangs, now or in an earlier call
   * @throws Refusal if the host's own code within it threw that
   */
  public <T> T call(Call call, Supplier<T> code) {
    return call(call, Duration.ZERO, code);
  }

  /** Runs game code that is allowed to take {@code extra} time, as an advisor is. */
  public <T> T call(Call call, Duration extra, Supplier<T> code) {
    GameFault earlier = hang;
    if (earlier != null) {
      throw earlier;
    }
    AtomicReference<Thread> worker = new AtomicReference<>();
    try {
      Future<T> result = workers.submit(() -> witnessed(call, code, worker));
      return await(result, call, extra);
    } catch (RejectedExecutionException e) {
      throw TEXTS.refusal("game.gone", name);
    } catch (ExecutionException e) {
      throw explain(call, Objects.requireNonNullElse(e.getCause(), e));
    } catch (TimeoutException e) {
      throw abandon(call, worker.get());
    }
  }

  /** Puts what game code threw into words; for callers that run it on threads of their own. */
  public Refusal explain(Call call, Throwable thrown) {
    if (thrown instanceof Refusal refusal) {
      return refusal;
    }
    StringWriter trace = new StringWriter();
    thrown.printStackTrace(new PrintWriter(trace));
    String summary = thrown.toString().lines().findFirst().orElse("");
    return new GameFault(TEXTS.message("game.threw", name, doing(call), summary), trace.toString());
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

  private <T> T witnessed(Call call, Supplier<T> code, AtomicReference<Thread> worker) {
    worker.set(Thread.currentThread());
    witness.entering(call);
    try {
      return Objects.requireNonNull(code.get(), "it returned null");
    } finally {
      witness.left(call);
    }
  }

  /** Waits in short steps, so that a laptop asleep for an hour costs one step and not the game. */
  private <T> T await(Future<T> result, Call call, Duration extra)
      throws ExecutionException, TimeoutException {
    Duration limit = patience.plus(extra);
    long step = Math.min(limit.toNanos(), TimeUnit.MILLISECONDS.toNanos(250));
    boolean interrupted = false;
    try {
      for (long left = limit.toNanos(); left > 0; left -= step) {
        try {
          return result.get(step, TimeUnit.NANOSECONDS);
        } catch (InterruptedException e) {
          interrupted = true;
        } catch (TimeoutException e) {
          if (patience.minusNanos(left - step).toSeconds() >= 1) {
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

  private GameFault abandon(Call call, @Nullable Thread worker) {
    String trace = "";
    if (worker != null) {
      trace =
          Arrays.stream(worker.getStackTrace())
              .map(frame -> "\tat " + frame)
              .collect(Collectors.joining("\n"));
      worker.interrupt();
    }
    GameFault fault = new GameFault(TEXTS.message("game.hung", name, doing(call)), trace);
    hang = fault;
    witness.hung(fault);
    return fault;
  }

  private Thread worker(Runnable work) {
    Thread thread = new Thread(work, "game " + name);
    thread.setDaemon(true);
    thread.setContextClassLoader(Guard.class.getClassLoader());
    return thread;
  }

  private static Message doing(Call call) {
    return TEXTS.message("call." + call.name().toLowerCase(Locale.ROOT));
  }
}
