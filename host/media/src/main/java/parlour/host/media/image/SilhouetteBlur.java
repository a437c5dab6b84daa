package parlour.host.media.image;

import java.util.function.IntUnaryOperator;
import parlour.host.media.colour.Colours;

/** The blurred silhouette of what is on a raster, of which shadows, glows and rings are made. */
public final class SilhouetteBlur {
  private SilhouetteBlur() {}

  /**
   * A shadow that fades out over {@code reach} pixels. Faint parts, such as a glow, cast little.
   */
  public static ArgbRaster shadow(ArgbRaster figure, int colour, double reach) {
    int[] levels = blurred(silhouette(figure, alpha -> alpha * alpha / 255), figure, reach);
    int ink = ArgbRaster.premultiplied(colour);
    for (int at = 0; at < levels.length; at++) {
      levels[at] = ArgbRaster.scaled(ink, levels[at]);
    }
    return new ArgbRaster(figure.width(), figure.height(), levels);
  }

  /**
   * A glow that lies only outside the figure, even where that is translucent.
   *
   * @param gain 2 for a soft glow; more hardens it into a ring
   * @param faintest the least opacity that counts as part of the figure
   */
  public static ArgbRaster glow(
      ArgbRaster figure, int colour, double reach, int gain, int faintest) {
    int[] solid = silhouette(figure, alpha -> Math.max(0, Math.min(255, (alpha - faintest) * 4)));
    int[] levels = blurred(solid.clone(), figure, reach);
    int ink = ArgbRaster.premultiplied(colour);
    for (int at = 0; at < levels.length; at++) {
      // Pixels on an antialiased edge keep their glow, or a dark seam would show there.
      boolean inside = solid[at] > 32 && at > 0 && figure.pixels()[at] == figure.pixels()[at - 1];
      levels[at] = inside ? 0 : ArgbRaster.scaled(ink, Math.min(255, levels[at] * gain));
    }
    return new ArgbRaster(figure.width(), figure.height(), levels);
  }

  private static int[] silhouette(ArgbRaster figure, IntUnaryOperator level) {
    int[] levels = figure.pixels().clone();
    for (int at = 0; at < levels.length; at++) {
      levels[at] = level.applyAsInt(Colours.alpha(levels[at]));
    }
    return levels;
  }

  // Two box blurs each way are close enough to a Gaussian, and cost the same at any radius.
  private static int[] blurred(int[] levels, ArgbRaster size, double reach) {
    int whole = (int) Math.max(1, Math.round(reach));
    int[] turned = new int[levels.length];
    for (int radius : new int[] {whole / 2, whole - whole / 2}) {
      blurAndTranspose(levels, turned, size.width(), size.height(), radius);
      blurAndTranspose(turned, levels, size.height(), size.width(), radius);
    }
    return levels;
  }

  private static void blurAndTranspose(int[] from, int[] to, int width, int height, int radius) {
    int share = (1 << 16) / (2 * radius + 1);
    for (int y = 0; y < height; y++) {
      int row = y * width;
      int sum = 0;
      for (int x = 0; x < Math.min(radius, width); x++) {
        sum += from[row + x];
      }
      for (int x = 0; x < width; x++) {
        sum += x + radius < width ? from[row + x + radius] : 0;
        to[x * height + y] = (sum * share + (1 << 15)) >> 16;
        sum -= x >= radius ? from[row + x - radius] : 0;
      }
    }
  }
}
