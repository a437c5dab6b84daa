package parlour.host.shell.tasks;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.concurrent.CompletionException;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.concurrent.Phaser;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.logging.Logger;
import javafx.application.Platform;
import parlour.host.base.event.Notice;
import parlour.host.base.text.MessageBundle;
import parlour.host.base.text.UserFacingException;
import parlour.host.base.thread.DaemonThreads;
import parlour.host.base.thread.SerialExecutor;
import parlour.host.runtime.GameFaultException;

/**
 * Runs what may block (the disk, a game's code) away from the JavaFX thread, and brings the answer
 * back to it.
 *
 * <pre>{@code
 * tasks.run(() -> games.require(id), game -> title.setText(game.id()));
 * }</pre>
 *
 * <p>Every task has a thread to itself, so one that hangs holds up no other. Use a {@link
 * #serial()} where order matters.
 */
public final class BackgroundTasks {
  private static final MessageBundle TEXTS = MessageBundle.beside(BackgroundTasks.class);

  private final Phaser pending;
  private final Executor executor;
  private final Consumer<Notice> defaultErrorHandler;

  /** Makes tasks whose failures go to {@code defaultErrorHandler}, unless the caller takes them. */
  public BackgroundTasks(Consumer<Notice> defaultErrorHandler) {
    this(
        Executors.newCachedThreadPool(DaemonThreads.named("parlour-task")),
        new Phaser(1),
        defaultErrorHandler);
  }

  private BackgroundTasks(Executor executor, Phaser pending, Consumer<Notice> defaultErrorHandler) {
    this.executor = executor;
    this.pending = pending;
    this.defaultErrorHandler = defaultErrorHandler;
  }

  /** Tasks that run one at a time, and call back, in the order in which they were given. */
  public BackgroundTasks serial() {
    return new BackgroundTasks(
        new SerialExecutor("parlour-serial-task"), pending, defaultErrorHandler);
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

  /** Does some work, then calls {@code then} or {@code otherwise} on the JavaFX thread. */
  public <T> void run(Supplier<T> work, Consumer<T> then, Consumer<Notice> otherwise) {
    if (pending.register() < 0) {
      return;
    }
    executor.execute(
        () -> {
          try {
            T result = work.get();
            Platform.runLater(() -> then.accept(result));
          } catch (RuntimeException | Error failure) {
            Notice notice = toNotice(failure);
            Platform.runLater(() -> otherwise.accept(notice));
          } finally {
            pending.arriveAndDeregister();
          }
        });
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

  /**
   * Waits for the tasks under way, serial ones included, but no longer than this. Takes no more.
   */
  public void shutDown(long millis) throws InterruptedException {
    try {
      pending.awaitAdvanceInterruptibly(pending.arrive(), millis, TimeUnit.MILLISECONDS);
    } catch (TimeoutException hung) {
      Logger.getLogger("parlour").warning("Quitting while a task is still running");
    } finally {
      pending.forceTermination();
    }
  }
}
