package parlour.host.shell;

import java.time.Duration;
import java.util.Objects;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeoutException;
import javafx.application.Platform;
import org.osgi.framework.BundleContext;
import org.osgi.framework.ServiceReference;
import parlour.host.base.text.MessageBundle;
import parlour.host.base.text.UserFacingException;
import parlour.host.launcher.spi.ToolkitStartup;

/** Starts JavaFX, or says what the machine lacks. */
final class FxStartup {
  private static final MessageBundle TEXTS = MessageBundle.beside(FxStartup.class);
  private static final Duration START_TIMEOUT = Duration.ofSeconds(30);

  private final ToolkitStartup toolkit;

  private FxStartup(ToolkitStartup toolkit) {
    this.toolkit = toolkit;
  }

  /**
   * Begins to start it, unless the launcher has, so that the caller can do other work meanwhile.
   *
   * @throws UserFacingException if there is plainly no display
   */
  static FxStartup start(BundleContext context) {
    if (needsX11() && Objects.requireNonNullElse(System.getenv("DISPLAY"), "").isBlank()) {
      throw TEXTS.error("no-display");
    }
    ServiceReference<ToolkitStartup> begun = context.getServiceReference(ToolkitStartup.class);
    if (begun != null) {
      return new FxStartup(context.getService(begun));
    }
    ToolkitStartup toolkit = new FxPreloader();
    toolkit.begin();
    return new FxStartup(toolkit);
  }

  /**
   * Returns once the JavaFX thread is running, whoever started it.
   *
   * @throws UserFacingException naming the cure
   */
  void await() throws InterruptedException {
    try {
      toolkit.await(START_TIMEOUT);
    } catch (ExecutionException | TimeoutException failure) {
      throw startFailure(failure);
    }
    Platform.setImplicitExit(false);
  }

  /** The cure for a failure to start. */
  static UserFacingException startFailure(Throwable failure) {
    String said = failure.toString();
    for (Throwable cause = failure.getCause(); cause != null; cause = cause.getCause()) {
      said = cause.toString();
      if (said.contains("DISPLAY")) {
        return TEXTS.error("no-display");
      }
    }
    return TEXTS.error(needsX11() ? "no-gtk" : "no-toolkit", said);
  }

  private static boolean needsX11() {
    String system = System.getProperty("os.name", "");
    return System.getProperty("glass.platform") == null
        && !system.startsWith("Windows")
        && !system.startsWith("Mac");
  }
}
