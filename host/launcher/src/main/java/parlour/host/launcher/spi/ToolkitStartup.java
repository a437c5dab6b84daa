package parlour.host.launcher.spi;

import java.time.Duration;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeoutException;

/**
 * Starts the window's toolkit while the framework boots. The launcher makes the shell's
 * implementation from the class path, calls {@link #begin}, and later registers it as a service.
 */
public interface ToolkitStartup {
  /** Begins on another thread, and returns at once. Called once. */
  void begin();

  /**
   * Returns once the toolkit's thread is running.
   *
   * @throws ExecutionException with the cause, if the toolkit could not start
   */
  void await(Duration timeout) throws ExecutionException, InterruptedException, TimeoutException;
}
