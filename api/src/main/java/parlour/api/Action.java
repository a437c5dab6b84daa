package parlour.api;

import java.util.Optional;

/**
 * A button that plays a {@link Move.Use}, labelled by the text {@code action.ID}. It is enabled
 * while the engine lists its move, and a result card offers it if it is still listed then.
 *
 * <pre>{@code
 * Action.inBar("drop", Action.SPACE)
 * Action.inBar("hammer", '1').withIcon(Look.art("hammer")).withAim()
 * }</pre>
 *
 * <p>A count or an on/off state changes in play, so it is part of the {@link Standing}: see {@link
 * ActionState}.
 *
 * @param id the name in {@code use:ID}
 * @param key its key, if it has a place in the table's bar: a digit, a letter from a to z, or
 *     {@link #SPACE}
 * @param icon the picture on its button
 * @param aimed whether the player then chooses a spot, which makes a {@link Move.UseAt}
 */
public record Action(String id, Optional<Character> key, Optional<Look> icon, boolean aimed) {
  /** The space bar. */
  public static final char SPACE = ' ';

  public Action {
    Ids.require("an action", id);
    if (key.isPresent() && !isKey(key.get())) {
      throw new IllegalArgumentException(
          "The key of action " + id + " must be a digit, a to z, or SPACE");
    }
    if (aimed && key.isEmpty()) {
      throw new IllegalArgumentException("Action " + id + " is aimed, so it must be in the bar");
    }
  }

  /** An action with no icon and no aim. */
  public Action(String id, Optional<Character> key) {
    this(id, key, Optional.empty(), false);
  }

  /**
   * A button in the table's bar. While the game is open its key comes before a shortcut of the
   * host's or the player's, so prefer a digit where nothing else is customary.
   */
  public static Action inBar(String id, char key) {
    return new Action(id, Optional.of(key));
  }

  /** An action that only a result card offers, such as "keep going". */
  public static Action onResultCard(String id) {
    return new Action(id, Optional.empty());
  }

  /** A copy with a picture on its button. */
  public Action withIcon(Look icon) {
    return new Action(id, key, Optional.of(icon), aimed);
  }

  /** A copy that is aimed. The engine lists a {@link #moveAt} for each spot that it can hit. */
  public Action withAim() {
    return new Action(id, key, icon, true);
  }

  /** The move that it plays, unless it is aimed. */
  public Move move() {
    return new Move.Use(id);
  }

  /** The move that it plays when it is aimed at a spot. */
  public Move moveAt(Spot spot) {
    return new Move.UseAt(id, spot);
  }

  private static boolean isKey(char key) {
    return (key >= '0' && key <= '9') || (key >= 'a' && key <= 'z') || key == SPACE;
  }
}
