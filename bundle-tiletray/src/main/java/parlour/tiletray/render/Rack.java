package parlour.tiletray.render;

import parlour.api.Box;

/**
 * Where a row of slots is: the tray or the shelf.
 *
 * @param left its left edge
 * @param top its top edge
 * @param slots how many tiles it holds
 * @param scale the size of its tiles, beside those of the board
 */
record Rack(double left, double top, int slots, double scale) {
  private static final double RIM = 0.11;
  private static final double SLOT = 1.05;

  /** A rack's height at full scale. */
  static final double HEIGHT = Geometry.TILE_HEIGHT + 2 * RIM;

  /** A rack's width at full scale. */
  static double width(int slots) {
    return slots * SLOT + 2 * RIM;
  }

  Box box() {
    return new Box(left, top, scale * width(slots), scale * HEIGHT);
  }

  Box slot(int index) {
    double x = left + scale * (RIM + index * SLOT + (SLOT - 1) / 2);
    return new Box(x, top + scale * RIM, scale, scale * Geometry.TILE_HEIGHT);
  }
}
