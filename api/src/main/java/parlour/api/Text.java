package parlour.api;

import java.util.List;

/**
 * Words for a person: a key into the game's {@code texts.properties}, and arguments.
 *
 * <pre>{@code
 * Text.of("cleared", 4, Look.piece(2))   // cleared = {0} cleared: {1}
 * }</pre>
 *
 * <p>In the text, <code>{0}</code> stands for the first argument, and so on; nothing else is
 * special, not even an apostrophe. When the first argument is the number 1 and there is a key
 * {@code KEY.one}, that is used.
 *
 * @param key the key, or the empty string for a {@linkplain #plain plain} text
 * @param arguments strings, characters, whole numbers, spots, moves, other texts, or looks, which
 *     stand for the theme's name for them ("cherry"); anything else is turned into its string
 */
public record Text(String key, List<Object> arguments) {
  public Text {
    if (!arguments.isEmpty()) {
      Object[] values = arguments.toArray();
      for (int i = 0; i < values.length; i++) {
        values[i] = isKept(values[i]) ? values[i] : values[i].toString();
      }
      arguments = List.of(values);
    } else {
      arguments = List.of();
    }
  }

  /** The text under {@code key}, in the player's language. */
  public static Text of(String key, Object... arguments) {
    return new Text(key, List.of(arguments));
  }

  /** A text that is the same in every language, such as the number on a tile. */
  public static Text plain(Object value) {
    return new Text("", List.of(value));
  }

  // The host keeps texts, and an object of the game's own would keep its class loader alive.
  private static boolean isKept(Object value) {
    return value instanceof Integer
        || value instanceof Long
        || value instanceof Text
        || value instanceof Look;
  }
}
