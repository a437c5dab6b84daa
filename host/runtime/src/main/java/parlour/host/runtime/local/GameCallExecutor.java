package parlour.host.runtime.local;

import static java.util.Objects.requireNonNull;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.time.Duration;
import java.util.Arrays;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.SynchronousQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import parlour.host.base.text.Message;
import parlour.host.base.text.MessageBundle;
import parlour.host.base.text.UserFacingException;
import parlour.host.base.thread.DaemonThreads;
import parlour.host.runtime.Deadlines;
import parlour.host.runtime.GameCall;
import parlour.host.runtime.GameFaultException;
import parlour.host.runtime.ReplyLimits;

/**
 * Runs one revision's code on daemon threads that can be abandoned. Whatever the game throws
 * becomes a {@link GameFaultException}, and after one call that hangs every later call is refused.
 */
public final class GameCallExecutor implements AutoCloseable {
  static final MessageBundle TEXTS = MessageBundle.beside(GameCallExecutor.class);

  private static final long IDLE_SECONDS = 10;
  private static final int MAX_SUMMARY_LENGTH = 500;
  private static final int MAX_TRACE_LENGTH = 20_000;

  private final String name;
  private final Duration timeout;
  private final Consumer<GameFaultException> onHang;
  private final AtomicLong calls = new AtomicLong();
  private final ExecutorService workers;
  private volatile @Nullable GameFaultException hang;
  private volatile @Nullable ClassLoader contextClassLoader;

  /**
   * Makes an executor.
   *
   * @param name what to call the game in a fault
   * @param timeout how long a call may take before it counts as hung
   * @param onHang told when a call is abandoned, after which no other is made
   */
  public GameCallExecutor(String name, Duration timeout, Consumer<GameFaultException> onHang) {
    this.name = name;
    this.timeout = timeout;
    this.onHang = onHang;
    this.workers =
        new ThreadPoolExecutor(
            0,
            Integer.MAX_VALUE,
            IDLE_SECONDS,
            TimeUnit.SECONDS,
            new SynchronousQueue<>(),
            DaemonThreads.named("game " + name));
  }

  /**
   * Runs game code and waits for its result.
   *
   * @throws GameFaultException if it throws, returns null or hangs, now or in an earlier call
   * @throws UserFacingException if the host's own code within it threw that
   */
  public <T> T call(GameCall call, Supplier<T> code) {
    return call(call, Duration.ZERO, phase -> code.get());
  }

  /**
   * Runs game code that may take {@code extra} time, as an advisor does. The code is given a way to
   * say that it has gone on to another kind of call, so that a fault names the right one.
   */
  public <T> T call(GameCall call, Duration extra, Function<Consumer<GameCall>, T> code) {
    GameFaultException earlier = hang;
    if (earlier != null) {
      throw earlier;
    }
    Task<T> task = new Task<>(call, code);
    try {
      return Deadlines.await(workers.submit(task), timeout.plus(extra));
    } catch (RejectedExecutionException e) {
      throw TEXTS.error("game.gone", name);
    } catch (ExecutionException e) {
      throw e.getCause() instanceof UserFacingException error
          ? error
          : new IllegalStateException(e);
    } catch (TimeoutException e) {
      throw abandon(task);
    }
  }

  /**
   * Puts what game code threw into words. Its {@code getMessage} is game code too, so call this on
   * a thread that can be abandoned.
   */
  public UserFacingException explain(GameCall call, Throwable thrown) {
    if (thrown instanceof UserFacingException error) {
      return error;
    }
    String trace = traceOf(thrown);
    Message cause =
        thrown instanceof ReplyLimits.InvalidReplyException invalid
            ? invalid.reason()
            : Message.plain(shortened(trace.lines().findFirst().orElse(""), MAX_SUMMARY_LENGTH));
    return GameFaultException.failed(name, call, cause, shortened(trace, MAX_TRACE_LENGTH));
  }

  /** Sets the context class loader for the game's code, until this is closed. */
  public void setContextClassLoader(ClassLoader loader) {
    contextClassLoader = loader;
  }

  /** Gives the calling thread that loader, for a caller that runs the game's code itself. */
  public void applyContextClassLoader() {
    Optional.ofNullable(contextClassLoader)
        .ifPresent(Thread.currentThread()::setContextClassLoader);
  }

  /** How many calls have reached the game. */
  long callCount() {
    return calls.get();
  }

  /** Whether a call was abandoned. Its thread may still be running. */
  public boolean hasHung() {
    return hang != null;
  }

  /** Lets the threads end. Calls under way finish; later ones are refused. */
  @Override
  public void close() {
    contextClassLoader = null;
    workers.shutdown();
  }

  private GameFaultException abandon(Task<?> task) {
    Thread thread = task.thread;
    String trace = "";
    if (thread != null) {
      trace =
          Arrays.stream(thread.getStackTrace())
              .map(frame -> "\tat " + frame)
              .collect(Collectors.joining("\n"));
      thread.interrupt();
    }
    GameFaultException fault = GameFaultException.hung(name, task.phase, trace);
    hang = fault;
    onHang.accept(fault);
    return fault;
  }

  private static String traceOf(Throwable thrown) {
    try {
      StringWriter trace = new StringWriter();
      thrown.printStackTrace(new PrintWriter(trace));
      return trace.toString();
    } catch (Throwable brokenMessage) {
      return thrown.getClass().getName();
    }
  }

  private static String shortened(String text, int length) {
    return text.length() <= length ? text : text.substring(0, length) + "…";
  }

  private final class Task<T> implements Callable<T> {
    private final Function<Consumer<GameCall>, T> code;
    private volatile GameCall phase;
    private volatile @Nullable Thread thread;

    Task(GameCall call, Function<Consumer<GameCall>, T> code) {
      this.phase = call;
      this.code = code;
    }

    @Override
    public T call() {
      thread = Thread.currentThread();
      applyContextClassLoader();
      calls.incrementAndGet();
      try {
        return requireNonNull(code.apply(next -> phase = next), "it returned null");
      } catch (Throwable thrown) {
        throw explain(phase, thrown);
      }
    }
  }
}
