package parlour.host.plugins.loader;

import java.time.Duration;
import org.osgi.framework.BundleContext;

/**
 * What the launcher says of this process, through framework properties.
 *
 * @param safeMode whether to run the shipped plug-ins alone
 * @param hasWindow whether this is the window's process
 * @param callTimeout how long a game's call may take before it counts as hung
 */
record LoaderOptions(boolean safeMode, boolean hasWindow, Duration callTimeout) {
  private static final Duration DEFAULT_CALL_TIMEOUT = Duration.ofSeconds(8);

  static LoaderOptions of(BundleContext context) {
    String millis = context.getProperty("parlour.patience");
    return new LoaderOptions(
        Boolean.parseBoolean(context.getProperty("parlour.safe-mode")),
        Boolean.parseBoolean(context.getProperty("parlour.window")),
        millis != null && millis.matches("[1-9]\\d{0,8}")
            ? Duration.ofMillis(Long.parseLong(millis))
            : DEFAULT_CALL_TIMEOUT);
  }
}
