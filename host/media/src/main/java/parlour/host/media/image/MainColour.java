package parlour.host.media.image;

import parlour.host.media.colour.Colours;

/** Finds the colour that a person would say a picture is. */
public final class MainColour {
  private static final int HUES = 12;

  private MainColour() {}

  /** The mean of the strongest hue, in which vivid pixels count most. It is opaque. */
  public static int of(ArgbRaster raster) {
    double[][] sums = new double[HUES][4];
    double[] best = sums[0];
    for (int y = 0; y < raster.height(); y++) {
      for (int x = 0; x < raster.width(); x++) {
        int colour = raster.colour(x, y);
        double weight = Colours.alpha(colour) * (0.01 + Math.pow(Colours.chroma(colour), 2));
        double[] sum = sums[(int) Math.round(Colours.hue(colour) * HUES / 360) % HUES];
        sum[0] += weight;
        sum[1] += weight * Colours.red(colour);
        sum[2] += weight * Colours.green(colour);
        sum[3] += weight * Colours.blue(colour);
        best = sum[0] > best[0] ? sum : best;
      }
    }
    return best[0] == 0
        ? Colours.WHITE
        : Colours.argb(255, best[1] / best[0], best[2] / best[0], best[3] / best[0]);
  }
}
