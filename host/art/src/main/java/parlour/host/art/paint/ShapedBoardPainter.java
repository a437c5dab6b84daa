package parlour.host.art.paint;

import java.util.Arrays;
import java.util.List;
import parlour.api.Box;
import parlour.host.media.colour.Colours;
import parlour.host.media.image.ArgbRaster;

/**
 * Paints a board in the shape of some boxes, with its outer and inner corners rounded. It works as
 * a {@link RoundedBox} does, from each pixel's distance to its edge. That distance is read from a
 * blurred mask of the boxes: blurring leaves a straight edge in place, and rounds a corner.
 */
final class ShapedBoardPainter {
  private final int width;
  private final int height;
  private final int line;
  private final int radius;
  private final float[] blurred;

  /**
   * A painter for rasters of this size, with a corner radius as {@link SurfacePainter} takes it.
   */
  ShapedBoardPainter(int width, int height, List<Box> boxes, double corner) {
    this.width = width;
    this.height = height;
    double narrowest =
        boxes.stream().mapToDouble(box -> Math.min(box.width(), box.height())).min().orElse(0);
    line = (int) Math.max(1, Math.rint(Math.min(width, height) * 0.004));
    // A wider blur would close the holes between boxes, and a narrower one has no room for the rim.
    radius =
        (int)
            Math.max(
                3 * line, Math.min(corner, 0.13) * Math.min(narrowest, Math.min(width, height)));
    float[] mask = new float[width * height];
    for (Box box : boxes) {
      int left = within(box.x(), width);
      int right = within(box.x() + box.width(), width);
      for (int y = within(box.y(), height); y < within(box.y() + box.height(), height); y++) {
        Arrays.fill(mask, y * width + left, y * width + right, 1);
      }
    }
    float[] scratch = new float[mask.length];
    for (int pass = 0; pass < 2; pass++) {
      blurRowsIntoColumns(mask, scratch, width, height);
      blurRowsIntoColumns(scratch, mask, height, width);
    }
    blurred = mask;
  }

  /** Cuts the shape out of {@code fill}, which covers the raster, and gives it a rim. */
  void paint(ArgbRaster raster, ArgbRaster fill, int edge) {
    ArgbRaster mask = new ArgbRaster(width, height);
    Arrays.setAll(
        mask.pixels(), at -> withCoverage(0xFF000000, depth(at % width, at / width) + 0.5));
    rim(fill, Colours.faded(Colours.WHITE, 0.3), 0, 2 * line);
    rim(fill, edge, line, -line);
    fill.mask(mask);
    raster.draw(fill, 0, 0);
  }

  /**
   * Colours the inside of its edge.
   *
   * @param thickness of the line all round
   * @param drop how much further it reaches down from the top, or if negative up from the bottom
   */
  private void rim(ArgbRaster raster, int colour, double thickness, int drop) {
    for (int y = 0; y < height; y++) {
      for (int x = 0; x < width; x++) {
        double share = thickness + 0.5 - Math.min(depth(x, y), depth(x, y - drop));
        if (share > 0 && depth(x, y) > -0.5) {
          raster.blendRow(x, x + 1, y, withCoverage(colour, share));
        }
      }
    }
  }

  /** How far inside the edge a pixel lies; negative outside. */
  private double depth(int x, int y) {
    double covered = y < 0 || y >= height ? 0 : blurred[y * width + x];
    return covered > 0.999 ? Double.MAX_VALUE : (covered - 0.5) * (2 * radius + 1);
  }

  /** A box blur along rows, written transposed, so that doing it twice blurs both ways. */
  private void blurRowsIntoColumns(float[] from, float[] to, int length, int rows) {
    for (int row = 0; row < rows; row++) {
      float sum = 0;
      for (int x = -radius; x < length; x++) {
        sum += x + radius < length ? from[row * length + x + radius] : 0;
        sum -= x - radius > 0 ? from[row * length + x - radius - 1] : 0;
        if (x >= 0) {
          to[x * rows + row] = sum / (2 * radius + 1);
        }
      }
    }
  }

  private static int withCoverage(int colour, double share) {
    return (int) (Colours.alpha(colour) * Math.max(0, Math.min(1, share)) + 0.5) << 24
        | (colour & 0xFFFFFF);
  }

  private static int within(double place, int length) {
    return (int) Math.max(0, Math.min(length, Math.rint(place)));
  }
}
