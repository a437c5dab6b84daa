package parlour.host.shell;

import java.util.Objects;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import javafx.application.Platform;
import org.osgi.framework.BundleContext;
import org.osgi.framework.ServiceReference;
import parlour.host.core.text.Phrasebook;
import parlour.host.core.text.Refusal;

/** Starts JavaFX, or says what the machine lacks. */
final class Toolkit {
  private static final Phrasebook TEXTS = Phrasebook.beside(Toolkit.class);
  private static final long PATIENCE_SECONDS = 30;

  private final Future<?> running;

  private Toolkit(Future<?> running) {
    this.running = running;
  }

  /**
   * Begins to start it, unless the launcher has, so that the caller can do other work meanwhile.
   *
   * @throws Refusal if there is plainly no display
   */
  static Toolkit start(BundleContext context) {
    if (needsX11() && Objects.requireNonNullElse(System.getenv("DISPLAY"), "").isBlank()) {
      throw TEXTS.refusal("no-display");
    }
    ServiceReference<?> headStart = context.getServiceReference(Future.class.getName());
    return new Toolkit(
        headStart == null ? new HeadStart().get() : (Future<?>) context.getService(headStart));
  }

  /**
   * Returns once the window's thread is running, whoever started it.
   *
   * @throws Refusal naming the cure
   */
  void await() throws InterruptedException {
    try {
      running.get(PATIENCE_SECONDS, TimeUnit.SECONDS);
    } catch (ExecutionException | TimeoutException failure) {
      throw refusal(failure);
    }
    Platform.setImplicitExit(false);
  }

  /** The cure for a failure to start. */
  static Refusal refusal(Throwable failure) {
    String said = failure.toString();
    for (Throwable cause = failure.getCause(); cause != null; cause = cause.getCause()) {
      said = cause.toString();
      if (said.contains("DISPLAY")) {
        return TEXTS.refusal("no-display");
      }
    }
    return TEXTS.refusal(needsX11() ? "no-gtk" : "no-toolkit", said);
  }

  private static boolean needsX11() {
    String system = System.getProperty("os.name", "");
    return System.getProperty("glass.platform") == null
        && !system.startsWith("Windows")
        && !system.startsWith("Mac");
  }
}
