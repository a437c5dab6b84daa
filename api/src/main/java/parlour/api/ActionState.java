package parlour.api;

import java.util.OptionalInt;

/**
 * What the button of an {@link Action} shows at this point of a game.
 *
 * <pre>{@code
 * standing.withActions(ActionState.count("hammer", 1), ActionState.toggle("pencil", true))
 * }</pre>
 *
 * @param action the action's id
 * @param count a figure on the button, such as the uses that are left
 * @param on whether the button shows as switched on
 */
public record ActionState(String action, OptionalInt count, boolean on) {
  public ActionState {
    Ids.require("an action", action);
  }

  /** A button with a figure on it. */
  public static ActionState count(String action, int count) {
    return new ActionState(action, OptionalInt.of(count), false);
  }

  /** A button that is on or off. The engine switches it when the action's move is played. */
  public static ActionState toggle(String action, boolean on) {
    return new ActionState(action, OptionalInt.empty(), on);
  }
}
