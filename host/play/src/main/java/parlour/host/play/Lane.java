package parlour.host.play;

import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.logging.Level;
import java.util.logging.Logger;
import parlour.host.base.text.MessageBundle;
import parlour.host.base.text.UserFacingException;

/** One daemon thread that does its jobs in order, and reports each failure as a refusal. */
final class Lane {
  private static final MessageBundle TEXTS = MessageBundle.beside(Lane.class);

  /** A game whose computer never stops moving must not keep the player from leaving. */
  private static final int MAX_URGENT_IN_A_ROW = 100;

  private final ScheduledThreadPoolExecutor thread;
  private final Consumer<UserFacingException> onRefusal;
  private final Deque<Runnable> urgent = new ArrayDeque<>();

  Lane(String name, Consumer<UserFacingException> onRefusal) {
    this.onRefusal = onRefusal;
    this.thread =
        new ScheduledThreadPoolExecutor(
            1,
            work -> {
              Thread daemon = new Thread(work, name);
              daemon.setDaemon(true);
              return daemon;
            },
            new ThreadPoolExecutor.DiscardPolicy());
    thread.setRemoveOnCancelPolicy(true);
    thread.setExecuteExistingDelayedTasksAfterShutdownPolicy(false);
  }

  void run(Runnable job) {
    thread.execute(() -> carryOut(job));
  }

  /** From one of this lane's own jobs, puts another ahead of those that wait. */
  void runFirst(Runnable job) {
    urgent.add(job);
  }

  Future<?> runAfter(Duration delay, Runnable job) {
    return thread.schedule(() -> carryOut(job), delay.toNanos(), TimeUnit.NANOSECONDS);
  }

  CompletableFuture<Void> submit(Runnable job) {
    return CompletableFuture.runAsync(job, thread);
  }

  /** Runs a last job, and lets the thread end. */
  CompletableFuture<Void> finish(Runnable last) {
    if (thread.isShutdown()) {
      return CompletableFuture.completedFuture(null);
    }
    CompletableFuture<Void> done = submit(last);
    thread.shutdown();
    return done;
  }

  private void carryOut(Runnable job) {
    attempt(job);
    for (int done = 0; done < MAX_URGENT_IN_A_ROW && !urgent.isEmpty(); done++) {
      attempt(urgent.remove());
    }
    if (!urgent.isEmpty()) {
      run(urgent.remove());
    }
  }

  private void attempt(Runnable job) {
    try {
      job.run();
    } catch (UserFacingException error) {
      onRefusal.accept(error);
    } catch (RuntimeException fault) {
      Logger.getLogger("parlour").log(Level.SEVERE, "The table failed", fault);
      onRefusal.accept(TEXTS.error("host-fault", fault.toString()));
    }
  }
}
