package parlour.host.shell.keys;

import java.lang.Character.UnicodeScript;
import java.util.Locale;
import java.util.Optional;
import javafx.event.Event;
import javafx.event.EventDispatcher;
import javafx.scene.Scene;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.stage.Window;
import org.jspecify.annotations.Nullable;

/**
 * Prepares key events before any control sees them. A letter of a non-Latin layout gets the code of
 * its Latin one and keeps its text, and auto-repeat is dropped for keys that act once a press.
 */
public final class KeyEventFilter {
  private final KeyBindings keys;
  private final Locale locale;

  /** The script of the last letter typed, which is all that JavaFX tells of the layout. */
  private UnicodeScript script;

  private @Nullable KeyCode held;

  /** Makes a filter for someone whose system is set to this locale. */
  public KeyEventFilter(KeyBindings keys, Locale locale) {
    this.keys = keys;
    this.locale = locale;
    this.script =
        switch (locale.getLanguage()) {
          case "he" -> UnicodeScript.HEBREW;
          case "el" -> UnicodeScript.GREEK;
          default -> UnicodeScript.UNKNOWN;
        };
  }

  /** Filters the keys of a window's scene. */
  public void install(Scene scene, Window window) {
    EventDispatcher next = scene.getEventDispatcher();
    scene.setEventDispatcher(
        (event, tail) -> {
          Event passed = event instanceof KeyEvent key ? filter(key).orElse(null) : event;
          return passed == null ? null : next.dispatchEvent(passed, tail);
        });
    // A key that is let go in another window sends this one no release.
    window.focusedProperty().addListener((focused, was, is) -> held = null);
  }

  /** The event to dispatch in place of this one, if any. */
  Optional<KeyEvent> filter(KeyEvent raw) {
    if (raw.getEventType().equals(KeyEvent.KEY_TYPED) || raw.getCode().isModifierKey()) {
      return Optional.of(raw);
    }
    KeyEvent event = withLatinCode(raw);
    boolean isHeld = event.getCode() == held;
    if (raw.getEventType().equals(KeyEvent.KEY_RELEASED)) {
      held = isHeld ? null : held;
      return Optional.of(event);
    }
    held = event.getCode();
    return isHeld && !mayRepeat(event) ? Optional.empty() : Optional.of(event);
  }

  private KeyEvent withLatinCode(KeyEvent event) {
    String text = event.getText();
    if (!text.isEmpty() && Character.isLetter(text.charAt(0)) && !event.isShiftDown()) {
      script = UnicodeScript.of(text.charAt(0));
    }
    Optional<KeyCode> latin =
        event.getCode() == KeyCode.UNDEFINED
            ? KeyboardLayouts.codeOf(text, locale)
            : KeyboardLayouts.letterUnder(event.getCode(), script)
                .filter(letter -> keys.command(event).isEmpty());
    return latin
        .map(
            code ->
                new KeyEvent(
                    event.getSource(),
                    event.getTarget(),
                    event.getEventType(),
                    event.getCharacter(),
                    text,
                    code,
                    event.isShiftDown(),
                    event.isControlDown(),
                    event.isAltDown(),
                    event.isMetaDown()))
        .orElse(event);
  }

  private boolean mayRepeat(KeyEvent event) {
    KeyChord key = KeyChord.pressedIn(event);
    Optional<KeyCommand> command = keys.command(event).or(() -> keys.command(key.withoutShift()));
    if (event.getTarget() instanceof TextInputControl && (key.isTyping() || command.isEmpty())) {
      return true;
    }
    return command
        .map(KeyCommand::repeats)
        .orElse(
            key.code().isNavigationKey()
                || key.code() == KeyCode.TAB
                || key.code() == KeyCode.BACK_SPACE);
  }
}
