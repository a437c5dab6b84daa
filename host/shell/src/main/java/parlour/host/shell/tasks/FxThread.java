package parlour.host.shell.tasks;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import javafx.application.Platform;

/** Hands work to the JavaFX thread, to which all of the window is confined. */
public final class FxThread {
  private FxThread() {}

  /** Throws unless called on the JavaFX thread. */
  public static void assertCurrent() {
    if (!Platform.isFxApplicationThread()) {
      throw new IllegalStateException(
          "Called on " + Thread.currentThread().getName() + ", but confined to the JavaFX thread");
    }
  }

  /** A callback for any thread, which runs {@code action} on the JavaFX thread once per burst. */
  public static Runnable coalesced(Runnable action) {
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

  /** Runs {@code action} after a delay. Unlike an animation, it costs no pulses meanwhile. */
  public static void later(long millis, Runnable action) {
    CompletableFuture.delayedExecutor(millis, TimeUnit.MILLISECONDS, Platform::runLater)
        .execute(action);
  }
}
