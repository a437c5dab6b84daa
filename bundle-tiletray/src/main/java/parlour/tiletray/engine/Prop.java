package parlour.tiletray.engine;

import parlour.api.Action;
import parlour.api.ActionState;
import parlour.api.Look;
import parlour.api.Move;

/** A way out of trouble, good for one use a game. */
public enum Prop {
  /** Moves the tray's first three tiles to the shelf. */
  SET_ASIDE("set-aside", '1'),
  /** Redeals the faces on the board and in the piles. */
  SHUFFLE("shuffle", '2');

  private final String id;
  private final char key;

  Prop(String id, char key) {
    this.id = id;
    this.key = key;
  }

  /** The move that uses it. */
  public Move move() {
    return new Move.Use(id);
  }

  Action action() {
    return Action.inBar(id, key).withIcon(Look.art(id));
  }

  ActionState state(boolean unused) {
    return ActionState.count(id, unused ? 1 : 0);
  }
}
