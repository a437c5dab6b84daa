package parlour.host.stage.animation;

import java.util.List;
import parlour.api.Box;
import parlour.api.Scene;
import parlour.api.Sprite;

/** Geometry that {@link Box} leaves out. */
public final class Boxes {
  private Boxes() {}

  /** The shorter side. */
  public static double side(Box box) {
    return Math.min(box.width(), box.height());
  }

  /** The distance between the centres. */
  public static double distance(Box from, Box to) {
    return Math.hypot(to.centreX() - from.centreX(), to.centreY() - from.centreY());
  }

  /** How far a box sticks out of a scene; 0 or less if it does not. */
  static double overhang(Box box, Scene scene) {
    return Math.max(
        Math.max(-box.x(), box.x() + box.width() - scene.width()),
        Math.max(-box.y(), box.y() + box.height() - scene.height()));
  }

  /** The smallest box that holds both. */
  public static Box union(Box one, Box other) {
    double left = Math.min(one.x(), other.x());
    double top = Math.min(one.y(), other.y());
    double right = Math.max(one.x() + one.width(), other.x() + other.width());
    double bottom = Math.max(one.y() + one.height(), other.y() + other.height());
    return new Box(left, top, right - left, bottom - top);
  }

  /** The upright box around a sprite, which may be rotated. */
  public static Box bounds(Sprite sprite) {
    Box box = sprite.box();
    if (sprite.rotation() == 0) {
      return box;
    }
    double cos = Math.abs(Math.cos(Math.toRadians(sprite.rotation())));
    double sin = Math.abs(Math.sin(Math.toRadians(sprite.rotation())));
    return Box.around(
        box.centreX(),
        box.centreY(),
        box.width() * cos + box.height() * sin,
        box.width() * sin + box.height() * cos);
  }

  /** The upright box around each sprite. */
  public static List<Box> bounds(List<Sprite> sprites) {
    return sprites.stream().map(Boxes::bounds).toList();
  }
}
