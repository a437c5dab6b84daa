package parlour.host.stage.animation;

import parlour.api.Box;
import parlour.api.Scene;

/** Geometry that {@link Box} leaves out. */
public final class Boxes {
  private Boxes() {}

  /** The x of the centre. */
  public static double middleX(Box box) {
    return box.x() + box.width() / 2;
  }

  /** The y of the centre. */
  public static double middleY(Box box) {
    return box.y() + box.height() / 2;
  }

  /** The shorter side. */
  public static double side(Box box) {
    return Math.min(box.width(), box.height());
  }

  /** The distance between the centres. */
  public static double distance(Box from, Box to) {
    return Math.hypot(middleX(to) - middleX(from), middleY(to) - middleY(from));
  }

  /** How far a box sticks out of a scene; 0 or less if it does not. */
  static double overhang(Box box, Scene scene) {
    return Math.max(
        Math.max(-box.x(), box.x() + box.width() - scene.width()),
        Math.max(-box.y(), box.y() + box.height() - scene.height()));
  }
}
