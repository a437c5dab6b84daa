package parlour.host.shell;

import java.util.Comparator;
import javafx.beans.property.Property;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyEvent;
import parlour.host.core.text.Phrasebook;
import parlour.host.shell.frame.Frame;
import parlour.host.shell.frame.Place;
import parlour.host.shell.frame.Preferences;
import parlour.host.shell.frame.Shell;
import parlour.host.shell.keys.Command;
import parlour.host.shell.keys.Key;
import parlour.host.shell.settings.ShortcutSheet;

/** Sends each key that no control took to the top card, the screen in view, or the window. */
final class Keyboard {
  private static final Phrasebook TEXTS = Phrasebook.beside(Keyboard.class);

  private final Frame frame;
  private final Shell shell;
  private final Runnable quit;

  Keyboard(Frame frame, Runnable quit) {
    this.frame = frame;
    this.shell = frame.shell();
    this.quit = quit;
  }

  void pressed(KeyEvent event) {
    Key key = Key.pressedIn(event);
    if (!(key.isTyping() && event.getTarget() instanceof TextInputControl)) {
      shell.keys().command(key).filter(this::perform).ifPresent(used -> event.consume());
    }
  }

  private boolean perform(Command command) {
    if (!shell.cards().showing().get()) {
      return frame.perform(command) || navigate(command) || adjust(command);
    } else if (command == Command.BACK) {
      shell.cards().closeTop();
      return true;
    }
    return adjust(command);
  }

  private boolean navigate(Command command) {
    for (Place.Section section : Place.Section.values()) {
      if (section.command() == command) {
        shell.navigator().go(section);
        return true;
      }
    }
    switch (command) {
      case BACK -> shell.navigator().back();
      case SHORTCUTS -> ShortcutSheet.show(shell);
      default -> {
        return false;
      }
    }
    return true;
  }

  private boolean adjust(Command command) {
    Preferences preferences = shell.preferences();
    switch (command) {
      case THEME -> shell.wardrobe().next(theme -> {});
      case MUTE ->
          shell.toasts().say(TEXTS.message(flip(preferences.mute()) ? "muted" : "unmuted"));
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
    Preferences.SCALES.stream()
        .min(Comparator.comparingInt(step -> Math.abs(step - wanted)))
        .ifPresent(scale::setValue);
  }

  private static boolean flip(Property<Boolean> toggle) {
    toggle.setValue(!toggle.getValue());
    return toggle.getValue();
  }
}
