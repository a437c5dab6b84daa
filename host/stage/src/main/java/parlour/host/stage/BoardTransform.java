package parlour.host.stage;

import parlour.api.Scene;

/**
 * Maps a scene's board units to device pixels within the viewport.
 *
 * @param unit the size of a board unit
 * @param left the scene's left edge
 * @param top the scene's top edge
 */
record BoardTransform(double unit, int left, int top) {
  private static final int MIN_SNAPPED_UNIT = 24;

  /** The largest transform that centres the whole scene in a viewport of this size. */
  static BoardTransform of(Scene scene, double width, double height) {
    double exact =
        Math.min(Math.max(1, width) / scene.width(), Math.max(1, height) / scene.height());
    double unit = snapped(exact);
    return new BoardTransform(
        unit,
        (int) Math.round((width - unit * scene.width()) / 2),
        (int) Math.round((height - unit * scene.height()) / 2));
  }

  /** A whole number of pixels to a unit gives a grid even gaps. */
  static double snapped(double unit) {
    return unit >= MIN_SNAPPED_UNIT ? Math.floor(unit) : unit;
  }

  double x(double units) {
    return left + Math.rint(units * unit);
  }

  double y(double units) {
    return top + Math.rint(units * unit);
  }

  /** A length in pixels. It ignores position, so that sprites of one size share one image. */
  int size(double units) {
    return (int) Math.max(1, Math.min(Integer.MAX_VALUE, Math.round(units * unit + 1e-6)));
  }
}
