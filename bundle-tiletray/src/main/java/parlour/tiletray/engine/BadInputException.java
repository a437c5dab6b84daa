package parlour.tiletray.engine;

import parlour.api.Outcome;
import parlour.api.Text;

/** What is wrong with a typed position or a layout file, in words for the person who wrote it. */
final class BadInputException extends Exception {
  private final transient Text reason;

  BadInputException(String key, Object... arguments) {
    super(Text.of(key, arguments).toString());
    reason = Text.of(key, arguments);
  }

  Text reason() {
    return reason;
  }

  <T> Outcome<T> refusal() {
    return new Outcome.Refused<>(reason);
  }
}
