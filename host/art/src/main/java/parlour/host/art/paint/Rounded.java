package parlour.host.art.paint;

import parlour.api.Box;
import parlour.host.art.design.Colours;
import parlour.host.art.image.Sheet;

/**
 * A rectangle with round corners, in pixels. It is painted from each pixel's distance to its edge,
 * which gives smooth edges, rims and inner shadows at once.
 */
record Rounded(double left, double top, double right, double bottom, double radius) {
  /** A colour for each place, alike at the same distance from either side. */
  @FunctionalInterface
  interface Wash {
    int at(double x, double y);
  }

  Rounded {
    right = Math.max(right, left + 1);
    bottom = Math.max(bottom, top + 1);
    radius = Math.max(0, Math.min(radius, Math.min(right - left, bottom - top) / 2));
  }

  /** The whole pixels nearest to a box, with corners that are a share of its shorter side. */
  static Rounded of(Box box, double corner) {
    return new Rounded(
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

  Rounded inset(double margin) {
    return new Rounded(
        left + margin, top + margin, right - margin, bottom - margin, radius - margin * 0.8);
  }

  Rounded shortened(double by) {
    return new Rounded(left, top, right, bottom - by, radius);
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
  void fill(Sheet sheet, int upper, int lower) {
    wash(sheet, 0, (x, y) -> Colours.mix(upper, lower, descent(y)));
  }

  /** Draws a line just inside its edge. */
  void outline(Sheet sheet, int colour, double width) {
    wash(sheet, width, (x, y) -> thinned(colour, width + 0.5 - depth(x, y)));
  }

  /**
   * Shades the inside of its edge, as a light from above would.
   *
   * @param drop how far the shade reaches down from the top, or if negative up from the bottom
   * @param softness over how many pixels it fades
   */
  void shade(Sheet sheet, int colour, double drop, double softness) {
    wash(
        sheet,
        softness + Math.abs(drop),
        (x, y) -> {
          double share = clamp(0.5 - depth(x, y - drop) / softness);
          return thinned(colour, share * share * (3 - 2 * share));
        });
  }

  /** Lays a picture of the size of its box over it, cut to its shape. */
  void inlay(Sheet sheet, Sheet picture) {
    Sheet stencil = new Sheet(picture.width(), picture.height());
    new Rounded(0, 0, picture.width(), picture.height(), radius)
        .fill(stencil, Colours.WHITE, Colours.WHITE);
    picture.keepWithin(stencil);
    sheet.draw(picture, (int) Math.rint(left), (int) Math.rint(top));
  }

  /** Further than {@code reach} from the sides a row has one colour, so a large board is cheap. */
  private void wash(Sheet sheet, double reach, Wash wash) {
    int first = (int) Math.floor(left);
    int end = (int) Math.ceil(right);
    int side = Math.min((end - first) / 2, (int) (radius + reach) + 2);
    for (int y = (int) Math.max(0, top); y < Math.min(bottom, sheet.height()); y++) {
      for (int in = 0; in < side; in++) {
        int colour = covered(wash, first + in + 0.5, y + 0.5);
        sheet.cover(first + in, first + in + 1, y, colour);
        sheet.cover(end - in - 1, end - in, y, colour);
      }
      sheet.cover(first + side, end - side, y, covered(wash, (left + right) / 2, y + 0.5));
    }
  }

  private int covered(Wash wash, double x, double y) {
    double cover = depth(x, y) + 0.5;
    return cover <= 0 ? 0 : thinned(wash.at(x, y), cover);
  }

  private static int thinned(int colour, double share) {
    return (int) (Colours.alpha(colour) * clamp(share) + 0.5) << 24 | (colour & 0xFFFFFF);
  }

  private static double clamp(double share) {
    return share < 0 ? 0 : share > 1 ? 1 : share;
  }
}
