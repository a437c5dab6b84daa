package parlour.api;

import java.util.Optional;

/**
 * A button that plays a {@link Move.Use}, labelled by the text {@code action.ID}. It is enabled
 * while the engine lists its move, and a result card offers it if it is still listed then.
 *
 * @param id the name in {@code use:ID}
 * @param key its default key, a letter or digit, if it has a place in the table's bar
 */
public record Action(String id, Optional<Character> key) {
  public Action {
    Ids.require("an action", id);
  }

  /** A button in the table's bar. Digits are safe keys: the host binds none of them. */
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
