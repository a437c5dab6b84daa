package parlour.mahjong;

import parlour.api.Outcome;
import parlour.api.Text;

/** What is wrong with a typed position or a layout, in words for the person who wrote it. */
final class BadInputException extends Exception {
  private static final int MAX_QUOTE_LENGTH = 24;

  private final transient Text reason;

  /** A fault that the text {@code input.KEY} describes. */
  BadInputException(String key, Object... arguments) {
    super(key);
    reason = Text.of("input." + key, arguments);
  }

  static String quote(String text) {
    return text.codePointCount(0, text.length()) <= MAX_QUOTE_LENGTH
        ? text
        : text.substring(0, text.offsetByCodePoints(0, MAX_QUOTE_LENGTH)) + "…";
  }

  Text reason() {
    return reason;
  }

  <T> Outcome<T> refusal() {
    return new Outcome.Refused<>(reason);
  }
}
