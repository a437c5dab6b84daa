package parlour.host.art.paint;

import parlour.api.Box;
import parlour.host.media.colour.Colours;
import parlour.host.media.image.ArgbRaster;

/**
 * A rectangle with round corners, in pixels. It is painted from each pixel's distance to its edge,
 * which gives smooth edges, rims and inner shadows at once.
 */
record RoundedBox(double left, double top, double right, double bottom, double radius) {
  /** A colour for each place, alike at the same distance from either side. */
  @FunctionalInterface
  interface ColourFunction {
    int at(double x, double y);
  }

  RoundedBox {
    right = Math.max(right, left + 1);
    bottom = Math.max(bottom, top + 1);
    radius = Math.max(0, Math.min(radius, Math.min(right - left, bottom - top) / 2));
  }

  /** The whole pixels nearest to a box, with corners that are a share of its shorter side. */
  static RoundedBox of(Box box, double corner) {
    return new RoundedBox(
        Math.rint(box.x()),
        Math.rint(box.y()),
        Math.rint(box.x() + box.width()),
        Math.rint(box.y() + box.height()),
        corner * Math.min(box.width(), box.height()));
  }

  Box box() {
    return new Box(left, top, right - left, bottom - top);
  }

  double shorterSide() {
    return Math.min(right - left, bottom - top);
  }

  RoundedBox inset(double margin) {
    return new RoundedBox(
        left + margin, top + margin, right - margin, bottom - margin, radius - margin * 0.8);
  }

  RoundedBox shortened(double by) {
    return new RoundedBox(left, top, right, bottom - by, radius);
  }

  /** How far down it a row lies, from 0 to 1. */
  double descent(double y) {
    return clamp((y - top) / (bottom - top));
  }

  /** How far inside its edge a place lies; negative outside. */
  double depth(double x, double y) {
    double across = Math.max(left - x, x - right) + radius;
    double down = Math.max(top - y, y - bottom) + radius;
    return across > 0 && down > 0
        ? radius - Math.sqrt(across * across + down * down)
        : radius - Math.max(across, down);
  }

  /** Fills it with colours that run from top to bottom. */
  void fill(ArgbRaster raster, int upper, int lower) {
    paintRows(raster, 0, (x, y) -> Colours.mix(upper, lower, descent(y)));
  }

  /** Draws a line just inside its edge. */
  void outline(ArgbRaster raster, int colour, double width) {
    paintRows(raster, width, (x, y) -> withCoverage(colour, width + 0.5 - depth(x, y)));
  }

  /**
   * Shades the inside of its edge, as a light from above would.
   *
   * @param drop how far the shade reaches down from the top, or if negative up from the bottom
   * @param softness over how many pixels it fades
   */
  void shade(ArgbRaster raster, int colour, double drop, double softness) {
    paintRows(
        raster,
        softness + Math.abs(drop),
        (x, y) -> {
          double share = clamp(0.5 - depth(x, y - drop) / softness);
          return withCoverage(colour, share * share * (3 - 2 * share));
        });
  }

  /** Lays a picture of the size of its box over it, cut to its shape. */
  void drawClipped(ArgbRaster raster, ArgbRaster picture) {
    ArgbRaster mask = new ArgbRaster(picture.width(), picture.height());
    new RoundedBox(0, 0, picture.width(), picture.height(), radius)
        .fill(mask, Colours.WHITE, Colours.WHITE);
    picture.mask(mask);
    raster.draw(picture, (int) Math.rint(left), (int) Math.rint(top));
  }

  /** Further than {@code reach} from the sides a row has one colour, so a large board is cheap. */
  private void paintRows(ArgbRaster raster, double reach, ColourFunction function) {
    int first = (int) Math.floor(left);
    int end = (int) Math.ceil(right);
    int side = Math.min((end - first) / 2, (int) (radius + reach) + 2);
    for (int y = (int) Math.max(0, top); y < Math.min(bottom, raster.height()); y++) {
      for (int in = 0; in < side; in++) {
        int colour = covered(function, first + in + 0.5, y + 0.5);
        raster.blendRow(first + in, first + in + 1, y, colour);
        raster.blendRow(end - in - 1, end - in, y, colour);
      }
      raster.blendRow(first + side, end - side, y, covered(function, (left + right) / 2, y + 0.5));
    }
  }

  private int covered(ColourFunction function, double x, double y) {
    double cover = depth(x, y) + 0.5;
    return cover <= 0 ? 0 : withCoverage(function.at(x, y), cover);
  }

  private static int withCoverage(int colour, double share) {
    return (int) (Colours.alpha(colour) * clamp(share) + 0.5) << 24 | (colour & 0xFFFFFF);
  }

  private static double clamp(double share) {
    return share < 0 ? 0 : share > 1 ? 1 : share;
  }
}
