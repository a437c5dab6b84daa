package parlour.host.art.script;

/**
 * How a sprite differs from standing plainly in its box.
 *
 * @param x an offset in board units
 * @param y an offset in board units
 * @param scaleX a factor
 * @param scaleY a factor
 * @param rotate degrees, clockwise
 * @param opacity 0 to 1
 */
public record Pose(
    double x, double y, double scaleX, double scaleY, double rotate, double opacity) {
  /** No difference at all. */
  public static final Pose PLAIN = new Pose(0, 0, 1, 1, 0, 1);

  /** Not to be seen. */
  public static final Pose HIDDEN = new Pose(0, 0, 1, 1, 0, 0);

  /** Both poses at once. */
  public Pose and(Pose other) {
    return new Pose(
        x + other.x,
        y + other.y,
        scaleX * other.scaleX,
        scaleY * other.scaleY,
        rotate + other.rotate,
        opacity * other.opacity);
  }
}
