package parlour.api;

/**
 * A rectangle, with {@code x} to the right and {@code y} down. In a {@link Scene} the units are the
 * game's own, usually one to a cell.
 */
public record Box(double x, double y, double width, double height) {
  /** The square from 0,0 to 1,1. */
  public static final Box UNIT = new Box(0, 0, 1, 1);

  public Box {
    if (!Double.isFinite(x + y + width + height) || width <= 0 || height <= 0) {
      throw new IllegalArgumentException(
          "A box needs a finite place and a size, not "
              + width
              + " by "
              + height
              + " at "
              + x
              + ","
              + y);
    }
  }

  /** The unit square of a grid's cell. */
  public static Box of(Spot cell) {
    return new Box(cell.column(), cell.row(), 1, 1);
  }

  /** A box of this size with its centre at a point. */
  public static Box around(double centreX, double centreY, double width, double height) {
    return new Box(centreX - width / 2, centreY - height / 2, width, height);
  }

  /** The {@code x} of its centre. */
  public double centreX() {
    return x + width / 2;
  }

  /** The {@code y} of its centre. */
  public double centreY() {
    return y + height / 2;
  }

  /** This box with {@code margin} taken off every side; a negative margin grows it. */
  public Box inset(double margin) {
    return new Box(x + margin, y + margin, width - 2 * margin, height - 2 * margin);
  }

  /** This box moved right and down. */
  public Box shift(double right, double down) {
    return new Box(x + right, y + down, width, height);
  }
}
