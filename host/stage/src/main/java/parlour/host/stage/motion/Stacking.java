package parlour.host.stage.motion;

import java.util.List;
import java.util.stream.Stream;

/**
 * The order of drawing, from the bottom up.
 *
 * @param resting by depth, and then in scene order
 * @param raised over all of those: whatever travels, floats or is held
 */
public record Stacking(List<Actor> resting, List<Actor> raised) {
  /** Every actor, from the bottom up. */
  public List<Actor> all() {
    return Stream.concat(resting.stream(), raised.stream()).toList();
  }
}
