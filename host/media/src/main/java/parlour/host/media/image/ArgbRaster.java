package parlour.host.media.image;

import static parlour.host.media.colour.Colours.alpha;

import java.util.Arrays;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;
import parlour.api.Box;
import parlour.host.media.colour.Colours;

/**
 * Premultiplied ARGB pixels to paint on, at first transparent. Colours come and go as plain ARGB.
 * It needs no AWT, so a scene can be put together from cached sprites without loading any.
 */
public record ArgbRaster(int width, int height, int[] pixels) {
  public ArgbRaster(int width, int height) {
    this(width, height, new int[width * height]);
  }

  /** A raster of one colour. */
  public static ArgbRaster filled(int width, int height, int colour) {
    ArgbRaster raster = new ArgbRaster(width, height);
    Arrays.fill(raster.pixels, premultiplied(colour));
    return raster;
  }

  /** The whole of it. */
  public Box box() {
    return new Box(0, 0, width, height);
  }

  /** The colour at a place, or transparent outside. */
  public int colour(int x, int y) {
    return unpremultiplied(pixel(x, y));
  }

  /** Whether nothing on it can be seen. */
  public boolean isBlank() {
    return Arrays.stream(pixels).allMatch(pixel -> alpha(pixel) < 8);
  }

  /** Whether nothing shows through it. */
  public boolean isOpaque() {
    return Arrays.stream(pixels).allMatch(pixel -> alpha(pixel) > 247);
  }

  /** Lays a colour over the pixels of row {@code y} from {@code left} to before {@code right}. */
  public void blendRow(int left, int right, int y, int colour) {
    int top = premultiplied(colour);
    if (top != 0 && y >= 0 && y < height) {
      int end = y * width + Math.min(width, right);
      for (int at = y * width + Math.max(0, left); at < end; at++) {
        pixels[at] = over(top, pixels[at]);
      }
    }
  }

  /** Lays another raster over this one, with its top left corner at a place. */
  public void draw(ArgbRaster top, int left, int upper) {
    int from = Math.max(0, -left);
    int to = Math.min(top.width, width - left);
    for (int y = Math.max(0, -upper); y < Math.min(top.height, height - upper); y++) {
      int row = (y + upper) * width + left;
      for (int x = from; x < to; x++) {
        int pixel = top.pixels[y * top.width + x];
        if (pixel != 0) {
          pixels[row + x] = over(pixel, pixels[row + x]);
        }
      }
    }
  }

  /** Lays another raster over the middle of this one. */
  public void drawCentred(ArgbRaster top) {
    draw(top, (width - top.width) / 2, (height - top.height) / 2);
  }

  /** Lays another raster over this one, with its middle at a place, enlarged and turned. */
  public void drawRotated(
      ArgbRaster top, double centreX, double centreY, double degrees, double zoom) {
    double cos = Math.cos(Math.toRadians(degrees)) / zoom;
    double sin = Math.sin(Math.toRadians(degrees)) / zoom;
    double across = zoom * zoom * (Math.abs(cos) * top.width + Math.abs(sin) * top.height) / 2 + 1;
    double down = zoom * zoom * (Math.abs(sin) * top.width + Math.abs(cos) * top.height) / 2 + 1;
    for (int y = (int) Math.max(0, centreY - down); y < Math.min(height, centreY + down); y++) {
      for (int x = (int) Math.max(0, centreX - across);
          x < Math.min(width, centreX + across);
          x++) {
        double dx = x + 0.5 - centreX;
        double dy = y + 0.5 - centreY;
        int pixel =
            top.interpolated(
                cos * dx + sin * dy + (top.width - 1) / 2.0,
                cos * dy - sin * dx + (top.height - 1) / 2.0);
        pixels[y * width + x] = over(pixel, pixels[y * width + x]);
      }
    }
  }

  /** A copy with a transparent margin on every side. */
  public ArgbRaster padded(int margin) {
    ArgbRaster padded = new ArgbRaster(width + 2 * margin, height + 2 * margin);
    padded.drawCentred(this);
    return padded;
  }

  /** A copy without its transparent margins. */
  public ArgbRaster trimmed() {
    return cropped(visiblePart().orElse(new Box(0, 0, 1e-9, 1e-9)));
  }

  /** The smallest part that holds all that can be seen, within {@link Box#UNIT}. */
  public Optional<Box> visiblePart() {
    return boundsOf(pixel -> alpha(pixel) >= 8);
  }

  /** The smallest part that holds the premultiplied pixels that pass a test. */
  public Optional<Box> boundsOf(IntPredicate test) {
    int left = width;
    int right = -1;
    int upper = height;
    int lower = -1;
    for (int at = 0; at < pixels.length; at++) {
      if (test.test(pixels[at])) {
        left = Math.min(left, at % width);
        right = Math.max(right, at % width);
        upper = Math.min(upper, at / width);
        lower = at / width;
      }
    }
    return right < 0
        ? Optional.empty()
        : Optional.of(
            new Box(
                (double) left / width,
                (double) upper / height,
                (right - left + 1.0) / width,
                (lower - upper + 1.0) / height));
  }

  /** A copy of a part, which is given within {@link Box#UNIT}. */
  public ArgbRaster cropped(Box part) {
    ArgbRaster copy =
        new ArgbRaster(
            (int) Math.max(1, Math.rint(part.width() * width)),
            (int) Math.max(1, Math.rint(part.height() * height)));
    copy.draw(
        this,
        -(int) Math.min(width - copy.width, Math.rint(part.x() * width)),
        -(int) Math.min(height - copy.height, Math.rint(part.y() * height)));
    return copy;
  }

  /** Changes the colour of every pixel that can be seen. */
  public void recolour(IntUnaryOperator change) {
    for (int at = 0; at < pixels.length; at++) {
      if (pixels[at] != 0) {
        pixels[at] = premultiplied(change.applyAsInt(unpremultiplied(pixels[at])));
      }
    }
  }

  /** Keeps of each pixel as much as another raster of the same size covers it. */
  public void mask(ArgbRaster mask) {
    for (int at = 0; at < pixels.length; at++) {
      pixels[at] = scaled(pixels[at], alpha(mask.pixels[at]));
    }
  }

  private int interpolated(double x, double y) {
    int left = (int) Math.floor(x);
    int upper = (int) Math.floor(y);
    return Colours.mix(
        Colours.mix(pixel(left, upper), pixel(left + 1, upper), x - left),
        Colours.mix(pixel(left, upper + 1), pixel(left + 1, upper + 1), x - left),
        y - upper);
  }

  private int pixel(int x, int y) {
    return x < 0 || y < 0 || x >= width || y >= height ? 0 : pixels[y * width + x];
  }

  static int premultiplied(int colour) {
    return scaled(colour | Colours.BLACK, alpha(colour));
  }

  /** Multiplies all four channels by {@code share / 255}, two at a time. */
  static int scaled(int pixel, int share) {
    int redBlue = (pixel & 0xFF00FF) * share + 0x800080;
    int alphaGreen = ((pixel >>> 8) & 0xFF00FF) * share + 0x800080;
    return (((redBlue + ((redBlue >>> 8) & 0xFF00FF)) >>> 8) & 0xFF00FF)
        | ((alphaGreen + ((alphaGreen >>> 8) & 0xFF00FF)) & 0xFF00FF00);
  }

  private static int over(int top, int under) {
    return alpha(top) == 255 ? top : top + scaled(under, 255 - alpha(top));
  }

  private static int unpremultiplied(int pixel) {
    if (alpha(pixel) == 0 || alpha(pixel) == 255) {
      return pixel;
    }
    double gain = 255.0 / alpha(pixel);
    return Colours.argb(
        alpha(pixel),
        Colours.red(pixel) * gain,
        Colours.green(pixel) * gain,
        Colours.blue(pixel) * gain);
  }
}
