package parlour.host.shell.keys;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import parlour.host.base.text.TypedText;

/**
 * A key with its modifiers, written as in {@code Ctrl+Shift+Z}.
 *
 * @param control the Control key, or Command on a Mac
 */
public record KeyChord(KeyCode code, boolean control, boolean alt, boolean shift) {
  private static final Set<String> CONTROL = Set.of("ctrl", "control", "cmd", "command", "meta");
  private static final Map<KeyCode, String> SYMBOLS =
      Map.of(
          KeyCode.UP, "↑",
          KeyCode.DOWN, "↓",
          KeyCode.LEFT, "←",
          KeyCode.RIGHT, "→",
          KeyCode.COMMA, ",",
          KeyCode.EQUALS, "=",
          KeyCode.MINUS, "-");

  /** The key that was pressed. The number pad's arrows count as the ordinary ones. */
  public static KeyChord pressedIn(KeyEvent event) {
    KeyCode code =
        switch (event.getCode()) {
          case KP_UP -> KeyCode.UP;
          case KP_DOWN -> KeyCode.DOWN;
          case KP_LEFT -> KeyCode.LEFT;
          case KP_RIGHT -> KeyCode.RIGHT;
          default -> event.getCode();
        };
    return new KeyChord(
        code, event.isControlDown() || event.isMetaDown(), event.isAltDown(), event.isShiftDown());
  }

  /** Reads keys split by commas, in any letter case; empty if any of them is no key. */
  static Optional<List<KeyChord>> readAll(String typed) {
    List<KeyChord> keys = new ArrayList<>();
    for (String part : TypedText.normalise(typed).split(",", -1)) {
      if (!part.isBlank()) {
        Optional<KeyChord> key = read(part).filter(KeyChord::isBindable);
        if (key.isEmpty()) {
          return Optional.empty();
        }
        keys.add(key.get());
      }
    }
    return Optional.of(List.copyOf(keys));
  }

  private static Optional<KeyChord> read(String typed) {
    List<String> words = List.of(normalised(typed).split("\\+", -1));
    List<String> modifiers = words.subList(0, words.size() - 1);
    String name = words.get(words.size() - 1);
    boolean known =
        modifiers.stream()
            .allMatch(word -> CONTROL.contains(word) || word.equals("alt") || word.equals("shift"));
    return codeNamed(name)
        .filter(code -> known)
        .map(
            code ->
                new KeyChord(
                    code,
                    modifiers.stream().anyMatch(CONTROL::contains),
                    modifiers.contains("alt"),
                    modifiers.contains("shift")));
  }

  private static Optional<KeyCode> codeNamed(String name) {
    for (KeyCode code : KeyCode.values()) {
      if (name.equalsIgnoreCase(code.getName().replace(" ", ""))
          || name.equalsIgnoreCase(code.name())
          || name.equals(SYMBOLS.get(code))) {
        return Optional.of(code);
      }
    }
    return Optional.empty();
  }

  private static String normalised(String typed) {
    return typed.replace(" ", "").strip().toLowerCase(Locale.ROOT);
  }

  /** Whether a command may have it: Tab moves the focus, and bare digits belong to the games. */
  public boolean isBindable() {
    return !code.isModifierKey()
        && code != KeyCode.TAB
        && code != KeyCode.UNDEFINED
        && (!code.isDigitKey() || control || alt);
  }

  /** Whether a text field would take it as typing or editing. */
  public boolean isTyping() {
    return !control && !alt && !code.isFunctionKey() && code != KeyCode.ESCAPE;
  }

  /** As a keyboard shows it. */
  public String displayName() {
    return modifiers() + SYMBOLS.getOrDefault(code, code.getName());
  }

  /** As the settings file has it. */
  @Override
  public String toString() {
    return modifiers() + code.getName();
  }

  private String modifiers() {
    return (control ? "Ctrl+" : "") + (alt ? "Alt+" : "") + (shift ? "Shift+" : "");
  }
}
