package parlour.host.shell;

import java.util.Comparator;
import javafx.beans.property.Property;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyEvent;
import parlour.host.base.text.MessageBundle;
import parlour.host.shell.appearance.ActiveTheme;
import parlour.host.shell.content.WindowContent;
import parlour.host.shell.dialogs.DialogStack;
import parlour.host.shell.dialogs.Toasts;
import parlour.host.shell.keys.KeyBindings;
import parlour.host.shell.keys.KeyChord;
import parlour.host.shell.keys.KeyCommand;
import parlour.host.shell.navigation.Navigator;
import parlour.host.shell.navigation.Route;
import parlour.host.shell.preferences.WindowPreferences;
import parlour.host.shell.settings.ShortcutsDialog;

/** Sends each key that no control took to the top dialog, the screen in view, or the window. */
final class KeyDispatcher {
  private static final MessageBundle TEXTS = MessageBundle.beside(KeyDispatcher.class);

  private final KeyBindings keys;
  private final Navigator navigator;
  private final DialogStack dialogs;
  private final Toasts toasts;
  private final WindowPreferences preferences;
  private final ActiveTheme activeTheme;
  private final ShortcutsDialog shortcuts;
  private final WindowContent content;

  private final Runnable quit;

  KeyDispatcher(
      WindowContent content,
      KeyBindings keys,
      Navigator navigator,
      DialogStack dialogs,
      Toasts toasts,
      WindowPreferences preferences,
      ActiveTheme activeTheme,
      ShortcutsDialog shortcuts,
      Runnable quit) {
    this.content = content;
    this.keys = keys;
    this.navigator = navigator;
    this.dialogs = dialogs;
    this.toasts = toasts;
    this.preferences = preferences;
    this.activeTheme = activeTheme;
    this.shortcuts = shortcuts;
    this.quit = quit;
  }

  void pressed(KeyEvent event) {
    KeyChord key = KeyChord.pressedIn(event);
    if (!(key.isTyping() && event.getTarget() instanceof TextInputControl)) {
      keys.command(event).filter(this::perform).ifPresent(used -> event.consume());
    }
  }

  private boolean perform(KeyCommand command) {
    if (!dialogs.showing().get()) {
      return content.perform(command) || navigate(command) || adjust(command);
    } else if (command == KeyCommand.BACK) {
      dialogs.closeTop();
      return true;
    }
    return adjust(command);
  }

  private boolean navigate(KeyCommand command) {
    for (Route.Section section : Route.Section.values()) {
      if (section.command() == command) {
        navigator.go(section);
        return true;
      }
    }
    switch (command) {
      case BACK -> navigator.back();
      case SHORTCUTS -> shortcuts.show();
      default -> {
        return false;
      }
    }
    return true;
  }

  private boolean adjust(KeyCommand command) {
    switch (command) {
      case THEME -> activeTheme.next(theme -> {});
      case MUTE -> toasts.confirm(TEXTS.message(flip(preferences.mute()) ? "muted" : "unmuted"));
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
    Property<Integer> scale = preferences.scale();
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
