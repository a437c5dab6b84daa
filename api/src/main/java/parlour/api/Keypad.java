package parlour.api;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/**
 * The keys that make a {@link Move.Type}. The host takes them from the keyboard, before any
 * shortcut, and shows them on the screen for the mouse.
 *
 * <pre>{@code
 * Keypad.of("1 2 3 4 5 6 7 8 9 backspace").withCursor()
 * Keypad.of("q w e r t y u i o p", "a s d f g h j k l", "enter z x c v b n m backspace")
 * }</pre>
 *
 * @param rows the keys as they are laid out: each is one character in lower case, {@link
 *     Move.Type#BACKSPACE} (which Delete presses too) or {@link Move.Type#ENTER}
 * @param cursor whether a key types at the spot that the host's cursor is on. A click or an arrow
 *     key moves that cursor, which is not a move.
 */
public record Keypad(List<List<String>> rows, boolean cursor) {
  public Keypad {
    rows = rows.stream().map(List::copyOf).toList();
    List<String> keys = rows.stream().flatMap(List::stream).toList();
    if (keys.isEmpty()) {
      throw new IllegalArgumentException("A keypad needs at least one key");
    }
    keys.forEach(Keypad::requireKey);
    Ids.requireDistinct("keys", keys, key -> key);
  }

  /** A keypad that types at no spot, with spaces between the keys of each row. */
  public static Keypad of(String... rows) {
    return new Keypad(
        Arrays.stream(rows)
            .map(row -> List.of(row.strip().toLowerCase(Locale.ROOT).split(" +")))
            .toList(),
        false);
  }

  /** A copy that types at the cursor. */
  public Keypad withCursor() {
    return new Keypad(rows, true);
  }

  /** Every key, row by row. */
  public List<String> keys() {
    return rows.stream().flatMap(List::stream).toList();
  }

  private static void requireKey(String key) {
    boolean named = key.equals(Move.Type.BACKSPACE) || key.equals(Move.Type.ENTER);
    boolean single = key.codePoints().count() == 1 && MoveNotation.typed(key).equals(key);
    if (!named && !single) {
      throw new IllegalArgumentException(
          "\"" + key + "\" is not a key: use one character in lower case, backspace or enter");
    }
  }
}
