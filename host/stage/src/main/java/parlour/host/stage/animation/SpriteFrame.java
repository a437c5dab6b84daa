package parlour.host.stage.animation;

import parlour.api.Box;
import parlour.api.Sprite;
import parlour.host.art.script.Pose;

/**
 * How a sprite is to be drawn at one instant.
 *
 * @param sprite gives the picture: its look, its shades, and the size to paint them at
 * @param box where it has got to
 * @param pose what its effects do to it there
 * @param clipped whether to cut it off at the scene's edges
 */
public record SpriteFrame(Sprite sprite, Box box, Pose pose, boolean clipped) {
  private static final double FAINT = 0.25;

  /**
   * Whether the player can see it at this point, or within {@code slack} of its size from there.
   */
  boolean shows(double x, double y, double slack) {
    double reach = slack * Boxes.side(box);
    double right = x - box.centreX() - pose.x();
    double down = y - box.centreY() - pose.y();
    double cos = Math.cos(Math.toRadians(sprite.rotation()));
    double sin = Math.sin(Math.toRadians(sprite.rotation()));
    return pose.opacity() > FAINT
        && Math.min(Math.abs(pose.scaleX()), Math.abs(pose.scaleY())) > FAINT
        && Math.abs(right * cos + down * sin) <= box.width() / 2 + reach
        && Math.abs(down * cos - right * sin) <= box.height() / 2 + reach;
  }
}
