package parlour.host.shell.tasks;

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
import parlour.host.base.event.Notice;
import parlour.host.base.text.MessageBundle;
import parlour.host.base.text.UserFacingException;
import parlour.host.runtime.GameFaultException;
import parlour.host.shell.content.Lane;

/**
 * Runs what may block (the disk, a game's code) away from the window's thread, and brings the
 * answer back to it.
 *
 * <pre>{@code
 * errands.run(() -> games.require(id), game -> title.setText(game.id()));
 * }</pre>
 *
 * <p>Every errand has a thread to itself, so one that hangs holds up no other. Use a {@link
 * #serial()} where order matters.
 */
public final class BackgroundTasks {
  private static final MessageBundle TEXTS = MessageBundle.beside(BackgroundTasks.class);

  private final ExecutorService threads;
  private final Executor executor;
  private final Consumer<Notice> defaultErrorHandler;

  /**
   * Makes errands whose failures go to {@code defaultErrorHandler}, unless the caller takes them.
   */
  public BackgroundTasks(Consumer<Notice> complaints) {
    this.threads = Executors.newCachedThreadPool(BackgroundTasks::daemon);
    this.executor = threads;
    this.defaultErrorHandler = complaints;
  }

  private BackgroundTasks(BackgroundTasks parent) {
    this.threads = parent.threads;
    this.executor = new Lane(threads);
    this.defaultErrorHandler = parent.defaultErrorHandler;
  }

  /** Errands that run one at a time, and answer, in the order in which they were given. */
  public BackgroundTasks serial() {
    return new BackgroundTasks(this);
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
    run(work, then, defaultErrorHandler);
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
            Notice notice = toNotice(failure);
            Platform.runLater(() -> otherwise.accept(notice));
          }
        });
  }

  /** A watcher for any thread, which runs {@code action} on the window's, once for each burst. */
  public static Runnable coalescedOnFxThread(Runnable action) {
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
  public static Notice toNotice(Throwable failure) {
    if (failure instanceof CompletionException && failure.getCause() != null) {
      return toNotice(failure.getCause());
    } else if (failure instanceof UserFacingException error) {
      return new Notice(error.reason(), error instanceof GameFaultException f ? f.details() : "");
    }
    StringWriter trace = new StringWriter();
    failure.printStackTrace(new PrintWriter(trace));
    Logger.getLogger("parlour").severe(trace.toString());
    return new Notice(TEXTS.message("unforeseen"), trace.toString());
  }

  /** Takes no more errands, and waits for those under way, but no longer than this. */
  public void shutDown(long millis) throws InterruptedException {
    threads.shutdown();
    threads.awaitTermination(millis, TimeUnit.MILLISECONDS);
  }

  private static Thread daemon(Runnable work) {
    Thread thread = new Thread(work, "parlour-errand");
    thread.setDaemon(true);
    return thread;
  }
}
