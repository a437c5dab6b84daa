package parlour.api;

import java.util.Optional;

/**
 * A button that plays a {@link Move.Use}, labelled by the text {@code action.ID}. It is enabled
 * while the engine lists its move, and a result card offers it if it is still listed then.
 *
 * @param id the name in {@code use:ID}
 * @param key its key, a digit, if it has a place in the table's bar
 */
public record Action(String id, Optional<Character> key) {
  public Action {
    Ids.require("an action", id);
    if (key.filter(digit -> digit < '0' || digit > '9').isPresent()) {
      throw new IllegalArgumentException("The key of action " + id + " must be a digit");
    }
  }

  /**
   * A button in the table's bar. Its key is a digit, since the host and the player bind the
   * letters.
   */
  public static Action inBar(String id, char key) {
    return new Action(id, Optional.of(key));
  }

  /** An action that only a result card offers, such as "keep going". */
  public static Action onResultCard(String id) {
    return new Action(id, Optional.empty());
  }

  /** The move that it plays. */
  public Move move() {
    return new Move.Use(id);
  }
}
