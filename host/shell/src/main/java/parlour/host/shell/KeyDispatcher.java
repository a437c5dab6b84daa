package parlour.host.shell;

import java.util.Comparator;
import javafx.beans.property.Property;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyEvent;
import parlour.host.base.text.MessageBundle;
import parlour.host.shell.content.Shell;
import parlour.host.shell.content.WindowContent;
import parlour.host.shell.keys.KeyChord;
import parlour.host.shell.keys.KeyCommand;
import parlour.host.shell.navigation.Route;
import parlour.host.shell.preferences.WindowPreferences;
import parlour.host.shell.settings.ShortcutsDialog;

/** Sends each key that no control took to the top card, the screen in view, or the window. */
final class KeyDispatcher {
  private static final MessageBundle TEXTS = MessageBundle.beside(KeyDispatcher.class);

  private final WindowContent content;
  private final Shell shell;
  private final Runnable quit;

  KeyDispatcher(WindowContent content, Runnable quit) {
    this.content = content;
    this.shell = content.shell();
    this.quit = quit;
  }

  void pressed(KeyEvent event) {
    KeyChord key = KeyChord.pressedIn(event);
    if (!(key.isTyping() && event.getTarget() instanceof TextInputControl)) {
      shell.keys().command(key).filter(this::perform).ifPresent(used -> event.consume());
    }
  }

  private boolean perform(KeyCommand command) {
    if (!shell.cards().showing().get()) {
      return content.perform(command) || navigate(command) || adjust(command);
    } else if (command == KeyCommand.BACK) {
      shell.cards().closeTop();
      return true;
    }
    return adjust(command);
  }

  private boolean navigate(KeyCommand command) {
    for (Route.Section section : Route.Section.values()) {
      if (section.command() == command) {
        shell.navigator().go(section);
        return true;
      }
    }
    switch (command) {
      case BACK -> shell.navigator().back();
      case SHORTCUTS -> ShortcutsDialog.show(shell);
      default -> {
        return false;
      }
    }
    return true;
  }

  private boolean adjust(KeyCommand command) {
    WindowPreferences preferences = shell.preferences();
    switch (command) {
      case THEME -> shell.wardrobe().next(theme -> {});
      case MUTE ->
          shell.toasts().confirm(TEXTS.message(flip(preferences.mute()) ? "muted" : "unmuted"));
      case FULL_SCREEN -> flip(preferences.fullScreen());
      case LARGER -> rescale(25);
      case SMALLER -> rescale(-25);
      case QUIT -> quit.run();
      default -> {
        return false;
      }
    }
    return true;
  }

  private void rescale(int by) {
    Property<Integer> scale = shell.preferences().scale();
    int wanted = scale.getValue() + by;
    WindowPreferences.SCALES.stream()
        .min(Comparator.comparingInt(step -> Math.abs(step - wanted)))
        .ifPresent(scale::setValue);
  }

  private static boolean flip(Property<Boolean> toggle) {
    toggle.setValue(!toggle.getValue());
    return toggle.getValue();
  }
}
