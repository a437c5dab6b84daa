package parlour.host.stage.animation;

import java.util.List;
import java.util.stream.Stream;

/**
 * The order of drawing, from the bottom up.
 *
 * @param resting by depth, and then in scene order
 * @param raised over all of those: whatever travels, floats or is held
 */
public record DrawOrder(List<AnimatedSprite> resting, List<AnimatedSprite> raised) {
  /** Every sprite, from the bottom up. */
  public List<AnimatedSprite> all() {
    return Stream.concat(resting.stream(), raised.stream()).toList();
  }
}
