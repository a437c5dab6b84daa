package parlour.host.shell.navigation;

import java.util.Optional;
import javafx.scene.layout.Region;
import parlour.host.shell.keys.KeyCommand;

/** What fills the window at one {@link Route}. All its methods are called on the JavaFX thread. */
public interface AppScreen {
  /** The screen's content; the same node each time. */
  Region view();

  /** The game whose theme the window shows while this screen shows. */
  default Optional<String> game() {
    return Optional.empty();
  }

  /** It came into view: for the first time, or after another screen covered it. */
  default void shown() {}

  /** It went out of view, and may or may not come back. */
  default void hidden() {}

  /** It will not come back. Background tasks started here finish before the process ends. */
  default void close() {}

  /**
   * Offers a key's command that no focused control took, unless a dialog is open.
   *
   * @return whether the screen used it; if not, the window does, as for going back
   */
  default boolean perform(KeyCommand command) {
    return false;
  }
}
