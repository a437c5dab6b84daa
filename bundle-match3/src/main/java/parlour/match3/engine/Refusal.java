package parlour.match3.engine;

import java.util.Arrays;
import parlour.api.Outcome;
import parlour.api.Text;

/** Why a setup, level or position cannot be played. */
final class Refusal extends Exception {
  private static final long serialVersionUID = 1;

  private final transient Text reason;

  Refusal(String key, Object... arguments) {
    super(key + " " + Arrays.toString(arguments), null, false, false);
    this.reason = Text.of(key, arguments);
  }

  /** A refusal whose text takes the row and the column, which people count from 1. */
  static Refusal at(String key, Board board, int cell) {
    return new Refusal(key, board.row(cell) + 1, board.column(cell) + 1);
  }

  /** Returns the value, if it is in range. */
  static int unlessWithin(String key, int value, int least, int most) throws Refusal {
    if (value < least || value > most) {
      throw new Refusal(key, value, least, most);
    }
    return value;
  }

  Text reason() {
    return reason;
  }

  Outcome<Game> outcome() {
    return new Outcome.Refused<>(reason);
  }
}
