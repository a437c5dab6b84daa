package parlour.sokoban;

import parlour.api.Outcome;
import parlour.api.Text;

/** What is wrong with a level or a solution, in words for the person who wrote it. */
final class BadInputException extends Exception {
  private final transient Text reason;

  BadInputException(Text reason) {
    super(reason.toString(), null, false, false);
    this.reason = reason;
  }

  Text reason() {
    return reason;
  }

  <T> Outcome<T> refusal() {
    return new Outcome.Refused<>(reason);
  }
}
