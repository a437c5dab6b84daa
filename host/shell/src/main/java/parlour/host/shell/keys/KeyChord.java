package parlour.host.shell.keys;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import parlour.host.base.text.TypedText;

/**
 * A key with its modifiers, written as in {@code Ctrl+Shift+Z}.
 *
 * @param control the Control key, or Command on a Mac
 * @param character for a key that JavaFX has no code for, such as ß, what it types; else empty
 */
public record KeyChord(
    KeyCode code, boolean control, boolean alt, boolean shift, String character) {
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

  private static final Map<String, List<KeyCode>> SAME_SIGN =
      Map.of(
          "=", List.of(KeyCode.EQUALS),
          "+", List.of(KeyCode.PLUS, KeyCode.EQUALS),
          "PLUS", List.of(KeyCode.PLUS, KeyCode.EQUALS),
          "ADD", List.of(KeyCode.PLUS, KeyCode.EQUALS),
          "-", List.of(KeyCode.MINUS),
          "SUBTRACT", List.of(KeyCode.MINUS),
          ",", List.of(KeyCode.COMMA));

  /** A key that has a code. */
  public KeyChord(KeyCode code, boolean control, boolean alt, boolean shift) {
    this(code, control, alt, shift, "");
  }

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
        code,
        event.isControlDown() || event.isMetaDown(),
        event.isAltDown(),
        event.isShiftDown(),
        code == KeyCode.UNDEFINED ? event.getText().strip().toLowerCase(Locale.ROOT) : "");
  }

  /**
   * The keys that a press of punctuation also stands for. Layouts put a sign on Shift or not, and
   * the number pad has some again. Plus counts as Equals, with which it shares a key on a US
   * keyboard.
   */
  static List<KeyChord> punctuationIn(KeyEvent event) {
    KeyChord key = pressedIn(event);
    String sign = SYMBOLS.getOrDefault(key.code, "");
    return Stream.of(event.getText(), sign, key.code.name())
        .flatMap(name -> SAME_SIGN.getOrDefault(name, List.of()).stream())
        .map(code -> new KeyChord(code, key.control, key.alt, false))
        .toList();
  }

  /** The same key with Shift let go. */
  public KeyChord withoutShift() {
    return new KeyChord(code, control, alt, false, character);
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
    String character =
        name.matches("0x\\p{XDigit}{1,5}")
            ? Character.toString(Integer.parseInt(name.substring(2), 16))
            : name;
    Optional<KeyCode> code =
        codeNamed(name).or(() -> KeyboardLayouts.codeOf(name, Locale.getDefault()));
    return Optional.of(
            new KeyChord(
                code.orElse(KeyCode.UNDEFINED),
                modifiers.stream().anyMatch(CONTROL::contains),
                modifiers.contains("alt"),
                modifiers.contains("shift"),
                code.isPresent() ? "" : character))
        .filter(key -> known && (code.isPresent() || !name.matches("\\p{Punct}")));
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
        && (code != KeyCode.UNDEFINED || character.codePoints().count() == 1)
        && (!code.isDigitKey() || control || alt);
  }

  /** Whether a text field would take it as typing or editing. */
  public boolean isTyping() {
    return !control && !alt && !code.isFunctionKey() && code != KeyCode.ESCAPE;
  }

  /** As a keyboard shows it. */
  public String displayName() {
    return modifiers()
        + (character.isEmpty() ? SYMBOLS.getOrDefault(code, code.getName()) : character);
  }

  /** As the settings file has it. */
  @Override
  public String toString() {
    if (character.isEmpty()) {
      return modifiers() + code.getName();
    }
    // As a number, if reading would change it or take it for a separator.
    boolean safe = character.charAt(0) > '~' && TypedText.normalise(character).equals(character);
    return modifiers() + (safe ? character : "0x" + Integer.toHexString(character.codePointAt(0)));
  }

  private String modifiers() {
    return (control ? "Ctrl+" : "") + (alt ? "Alt+" : "") + (shift ? "Shift+" : "");
  }
}
