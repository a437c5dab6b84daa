package parlour.host.base.thread;

import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.Executor;
import java.util.concurrent.Future;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.jspecify.annotations.Nullable;
import parlour.host.base.text.MessageBundle;

/**
 * Runs one owner's tasks in order, on a daemon thread that ends when idle.
 *
 * <pre>{@code
 * SerialExecutor executor = new SerialExecutor("settings");
 * executor.execute(this::save);
 * }</pre>
 *
 * <p>No failure is lost, an {@link Error} included: it completes the task's future if the caller
 * has one, and otherwise goes to the failure handler. Safe for any thread.
 */
public final class SerialExecutor implements Executor {
  private static final MessageBundle TEXTS = MessageBundle.beside(SerialExecutor.class);
  private static final long IDLE_SECONDS = 10;

  private final String name;
  private final Consumer<Throwable> onFailure;
  private final ScheduledThreadPoolExecutor pool;
  private final CompletableFuture<Void> closed = new CompletableFuture<>();
  private volatile @Nullable Thread running;

  /** An executor that logs failures. */
  public SerialExecutor(String name) {
    this(name, failure -> log(name, failure));
  }

  /** An executor that hands failures to {@code onFailure}, on its own thread. */
  public SerialExecutor(String name, Consumer<Throwable> onFailure) {
    this.name = name;
    this.onFailure = onFailure;
    this.pool = new ScheduledThreadPoolExecutor(1, DaemonThreads.named(name));
    pool.setKeepAliveTime(IDLE_SECONDS, TimeUnit.SECONDS);
    pool.allowCoreThreadTimeOut(true);
    pool.setRemoveOnCancelPolicy(true);
    pool.setExecuteExistingDelayedTasksAfterShutdownPolicy(false);
  }

  /** Queues a task that nobody waits for. Once closed, this does nothing. */
  @Override
  public void execute(Runnable task) {
    Future<?> unused = schedule(Duration.ZERO, task);
  }

  /** Queues a task after a delay. The future only serves to cancel it, as closing does. */
  public Future<?> schedule(Duration delay, Runnable task) {
    try {
      return pool.schedule(() -> run(task), delay.toNanos(), TimeUnit.NANOSECONDS);
    } catch (RejectedExecutionException alreadyClosed) {
      return CompletableFuture.failedFuture(TEXTS.error("closed"));
    }
  }

  /** Queues a task whose result is wanted. Once closed, the future fails at once. */
  public <T> CompletableFuture<T> submit(Supplier<T> task) {
    try {
      return CompletableFuture.supplyAsync(task, queued -> pool.execute(() -> run(queued)));
    } catch (RejectedExecutionException alreadyClosed) {
      return CompletableFuture.failedFuture(TEXTS.error("closed"));
    }
  }

  /** Queues a task and waits for it, throwing what it throws. Not for this executor's own tasks. */
  public <T> T call(Supplier<T> task) {
    if (isCurrent()) {
      throw new IllegalStateException("A task of " + name + " would wait for itself");
    }
    try {
      return submit(task).join();
    } catch (CompletionException e) {
      throw e.getCause() instanceof RuntimeException cause ? cause : e;
    }
  }

  /** Runs what is queued, then {@code last}, and takes no more. A second call runs nothing. */
  public synchronized CompletableFuture<Void> close(Runnable last) {
    if (!pool.isShutdown()) {
      execute(
          () -> {
            try {
              last.run();
              closed.complete(null);
            } catch (RuntimeException | Error failure) {
              closed.completeExceptionally(failure);
              throw failure;
            }
          });
      pool.shutdown();
    }
    return closed;
  }

  /** Runs what is queued, and takes no more. */
  public CompletableFuture<Void> close() {
    return close(() -> {});
  }

  /** Whether it takes no more tasks. */
  public boolean isClosed() {
    return pool.isShutdown();
  }

  /** Throws unless called from one of this executor's tasks. */
  public void assertCurrent() {
    if (!isCurrent()) {
      throw new IllegalStateException(
          "Called on " + Thread.currentThread().getName() + ", but confined to " + name);
    }
  }

  private boolean isCurrent() {
    return Thread.currentThread().equals(running);
  }

  private void run(Runnable task) {
    running = Thread.currentThread();
    try {
      task.run();
    } catch (RuntimeException | Error failure) {
      report(failure);
    }
  }

  private void report(Throwable failure) {
    try {
      onFailure.accept(failure);
    } catch (RuntimeException | Error another) {
      log(name, failure);
      log(name, another);
    }
  }

  private static void log(String name, Throwable failure) {
    Logger.getLogger("parlour").log(Level.SEVERE, "A task of " + name + " failed", failure);
  }
}
