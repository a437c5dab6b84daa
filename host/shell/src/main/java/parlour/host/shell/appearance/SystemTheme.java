package parlour.host.shell.appearance;

import java.util.Optional;
import javafx.beans.property.Property;
import javafx.beans.property.SimpleObjectProperty;
import javafx.stage.Window;
import parlour.host.art.Themes;
import parlour.host.base.thread.SerialExecutor;

/**
 * Keeps the {@link Themes#SYSTEM} choice in step with the desktop, and never makes a start wait.
 */
public final class SystemTheme {
  private final Themes themes;
  private final DarkModeProbe probe = DarkModeProbe.ofThisMachine();
  private final SerialExecutor executor = new SerialExecutor("dark-mode");
  private final Property<Boolean> followed;

  /**
   * Makes the system's theme the choice of a new profile, and asks the desktop in the background.
   */
  public SystemTheme(Themes themes, boolean newProfile) {
    this.themes = themes;
    if (newProfile && themes.choice().isEmpty()) {
      themes.chooseSystem();
    }
    followed = new SimpleObjectProperty<>(isChosen());
    followed.addListener((value, was, is) -> executor.execute(() -> choose(is)));
    executor.execute(this::askDesktop);
  }

  /**
   * Asks again whenever the window comes to the front, as it does after a visit to the settings.
   */
  public void watch(Window window) {
    window
        .focusedProperty()
        .addListener(
            (value, was, is) -> {
              if (is) {
                executor.execute(this::askDesktop);
              }
            });
  }

  /** Whether it is the choice, for the JavaFX thread. Turning it off keeps the theme in force. */
  public Property<Boolean> followed() {
    return followed;
  }

  /** Reads the choice again, since choosing any theme ends this one. */
  public void refresh() {
    followed.setValue(isChosen());
  }

  private void choose(boolean follow) {
    if (follow && !isChosen()) {
      themes.chooseSystem();
      askDesktop();
    } else if (!follow && isChosen()) {
      themes.choose(themes.current());
    }
  }

  private void askDesktop() {
    // With another glass platform, as in tests, the window is not on the desktop.
    if (isChosen() && System.getProperty("glass.platform") == null) {
      themes.setSystemDark(probe.isDark());
    }
  }

  private boolean isChosen() {
    return themes.choice().equals(Optional.of(Themes.SYSTEM));
  }
}
