package parlour.api;

import java.util.List;

/**
 * A picture of a state. The host scales it to fit the window, and clips sprites to its edges.
 *
 * <p>To animate, the host compares one scene with the next by sprite key: a new key enters, a
 * missing one leaves, a new box is a move, and a new look is a change.
 *
 * @param width the board's width, in the units of its sprites' boxes
 * @param height the board's height
 * @param sprites drawn by depth and then in this order, which is also the order of the Tab key
 */
public record Scene(double width, double height, List<Sprite> sprites) {
  public Scene {
    if (!Double.isFinite(width + height) || width <= 0 || height <= 0) {
      throw new IllegalArgumentException("A scene needs a size, not " + width + " by " + height);
    }
    sprites = List.copyOf(sprites);
  }
}
