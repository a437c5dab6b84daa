package parlour.host.core.plugin.loader;

import java.time.Duration;
import org.osgi.framework.BundleContext;

/**
 * What the launcher says of this process, through framework properties.
 *
 * @param safeMode whether to run the shipped plug-ins alone
 * @param hasWindow whether this is the window's process
 * @param patience how long a game's call may take before it counts as hung
 */
record Options(boolean safeMode, boolean hasWindow, Duration patience) {
  private static final Duration USUAL_PATIENCE = Duration.ofSeconds(8);

  static Options of(BundleContext context) {
    String millis = context.getProperty("parlour.patience");
    return new Options(
        Boolean.parseBoolean(context.getProperty("parlour.safe-mode")),
        Boolean.parseBoolean(context.getProperty("parlour.window")),
        millis != null && millis.matches("[1-9]\\d{0,8}")
            ? Duration.ofMillis(Long.parseLong(millis))
            : USUAL_PATIENCE);
  }
}
