package parlour.host.shell.appearance;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.function.UnaryOperator;

/**
 * Asks the system's own tools whether the desktop is dark, which JavaFX 21 cannot tell. It blocks.
 */
final class DarkModeProbe {
  private static final long TIMEOUT_SECONDS = 3;
  private static final String GNOME = "gsettings get org.gnome.desktop.interface ";

  private final String system;
  private final Map<String, String> environment;
  private final UnaryOperator<String> run;

  /** Makes a probe that gets a command line's output from {@code run}. */
  DarkModeProbe(String system, Map<String, String> environment, UnaryOperator<String> run) {
    this.system = system;
    this.environment = environment;
    this.run = run;
  }

  static DarkModeProbe ofThisMachine() {
    return new DarkModeProbe(
        System.getProperty("os.name", ""), System.getenv(), DarkModeProbe::output);
  }

  boolean isDark() {
    if (system.startsWith("Windows")) {
      return run.apply(
              "reg query HKCU\\Software\\Microsoft\\Windows\\CurrentVersion\\Themes\\Personalize"
                  + " /v AppsUseLightTheme")
          .contains("0x0");
    } else if (system.startsWith("Mac")) {
      return mentionsDark(run.apply("defaults read -g AppleInterfaceStyle"));
    } else if (environment.containsKey("GTK_THEME")) {
      return mentionsDark(environment.get("GTK_THEME"));
    }
    // The portal speaks for GNOME, KDE and others: 1 is dark, 2 is light, and 0 has no preference.
    String portal =
        environment.containsKey("DBUS_SESSION_BUS_ADDRESS")
            ? run.apply(
                "gdbus call --session --dest org.freedesktop.portal.Desktop --object-path"
                    + " /org/freedesktop/portal/desktop --method org.freedesktop.portal.Settings.Read"
                    + " org.freedesktop.appearance color-scheme")
            : "";
    if (portal.contains("uint32 1") || portal.contains("uint32 2")) {
      return portal.contains("uint32 1");
    }
    String scheme = run.apply(GNOME + "color-scheme");
    return mentionsDark(scheme.contains("prefer") ? scheme : run.apply(GNOME + "gtk-theme"));
  }

  private static boolean mentionsDark(String text) {
    return text.toLowerCase(Locale.ROOT).contains("dark");
  }

  /** What a command prints, or nothing if it is missing or slow. */
  private static String output(String commandLine) {
    try {
      Process process =
          new ProcessBuilder(commandLine.split(" ", -1))
              .redirectError(ProcessBuilder.Redirect.DISCARD)
              .start();
      try {
        return process.waitFor(TIMEOUT_SECONDS, TimeUnit.SECONDS)
            ? new String(process.getInputStream().readAllBytes(), UTF_8)
            : "";
      } finally {
        process.destroyForcibly();
      }
    } catch (IOException missing) {
      return "";
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      return "";
    }
  }
}
