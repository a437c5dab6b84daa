package parlour.host.shell.frame;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.logging.Logger;
import javafx.application.Platform;
import parlour.host.core.event.Notice;
import parlour.host.core.game.GameFault;
import parlour.host.core.text.Phrasebook;
import parlour.host.core.text.Refusal;

/**
 * Runs what may block (the disk, a game's code) away from the window's thread, and brings the
 * answer back to it.
 *
 * <pre>{@code
 * errands.run(() -> games.require(id), game -> title.setText(game.id()));
 * }</pre>
 *
 * <p>Every errand has a thread to itself, so one that hangs holds up no other. Use a {@link
 * #lane()} where order matters.
 */
public final class Errands {
  private static final Phrasebook TEXTS = Phrasebook.beside(Errands.class);

  private final ExecutorService threads;
  private final Executor executor;
  private final Consumer<Notice> complaints;

  /** Makes errands whose failures go to {@code complaints}, unless the caller takes them. */
  public Errands(Consumer<Notice> complaints) {
    this.threads = Executors.newCachedThreadPool(Errands::daemon);
    this.executor = threads;
    this.complaints = complaints;
  }

  private Errands(Errands parent) {
    this.threads = parent.threads;
    this.executor = new Lane(threads);
    this.complaints = parent.complaints;
  }

  /** Errands that run one at a time, and answer, in the order in which they were given. */
  public Errands lane() {
    return new Errands(this);
  }

  /** Does some work; a failure becomes a toast. */
  public void run(Runnable work) {
    run(
        () -> {
          work.run();
          return true;
        },
        done -> {});
  }

  /** Does some work and hands its result to {@code then}; a failure becomes a toast. */
  public <T> void run(Supplier<T> work, Consumer<T> then) {
    run(work, then, complaints);
  }

  /** Does some work, then calls {@code then} or {@code otherwise} on the window's thread. */
  public <T> void run(Supplier<T> work, Consumer<T> then, Consumer<Notice> otherwise) {
    if (threads.isShutdown()) {
      return;
    }
    executor.execute(
        () -> {
          try {
            T result = work.get();
            Platform.runLater(() -> then.accept(result));
          } catch (RuntimeException | LinkageError failure) {
            Notice notice = explain(failure);
            Platform.runLater(() -> otherwise.accept(notice));
          }
        });
  }

  /** A watcher for any thread, which runs {@code action} on the window's, once for each burst. */
  public static Runnable onWindow(Runnable action) {
    AtomicBoolean due = new AtomicBoolean();
    return () -> {
      if (!due.getAndSet(true)) {
        Platform.runLater(
            () -> {
              due.set(false);
              action.run();
            });
      }
    };
  }

  /** Runs {@code action} on the window's thread after a while, which costs no pulses meanwhile. */
  public static void later(long millis, Runnable action) {
    CompletableFuture.delayedExecutor(millis, TimeUnit.MILLISECONDS, Platform::runLater)
        .execute(action);
  }

  /** Puts a failure into the player's words. One that nobody foresaw is also logged. */
  public static Notice explain(Throwable failure) {
    if (failure instanceof CompletionException && failure.getCause() != null) {
      return explain(failure.getCause());
    } else if (failure instanceof Refusal refusal) {
      return new Notice(refusal.reason(), refusal instanceof GameFault f ? f.details() : "");
    }
    StringWriter trace = new StringWriter();
    failure.printStackTrace(new PrintWriter(trace));
    Logger.getLogger("parlour").severe(trace.toString());
    return new Notice(TEXTS.message("unforeseen"), trace.toString());
  }

  /** Takes no more errands, and waits for those under way, but no longer than this. */
  public void finish(long millis) throws InterruptedException {
    threads.shutdown();
    threads.awaitTermination(millis, TimeUnit.MILLISECONDS);
  }

  private static Thread daemon(Runnable work) {
    Thread thread = new Thread(work, "parlour-errand");
    thread.setDaemon(true);
    return thread;
  }
}
