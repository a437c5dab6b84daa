package parlour.host.authoring.check;

import java.util.Arrays;
import parlour.host.media.colour.Colours;
import parlour.host.media.image.ArgbRaster;

/** A way of seeing in which two pieces may look alike. */
enum ColourVision {
  GREYSCALE {
    @Override
    double[] perceive(int colour) {
      return new double[] {brightness(Colours.luminance(colour)), 0};
    }
  },

  /** Red and green are one hue, by the projection of Viénot, Brettel and Mollon. */
  DEUTERANOPIA {
    @Override
    double[] perceive(int colour) {
      double red = Colours.linear(Colours.red(colour));
      double green = Colours.linear(Colours.green(colour));
      double yellow = 0.29275 * red + 0.70725 * green;
      double blue = 0.02234 * (green - red) + Colours.linear(Colours.blue(colour));
      return new double[] {
        brightness(0.9278 * yellow + 0.0722 * blue), brightness(yellow) - brightness(blue)
      };
    }
  };

  /** The step in brightness or hue, out of about 100, that shows at a glance. */
  private static final double NOTICEABLE = 14;

  /** Two pieces look alike unless this share of their area differs noticeably. */
  private static final double DISTINCT = 0.15;

  private static final int SOLID = 160;

  /** What an eye makes of each pixel of a piece: nothing where it is not solid. */
  record Appearance(double[][] pixels) {
    boolean resembles(Appearance other) {
      int area = 0;
      int different = 0;
      for (int at = 0; at < pixels.length; at++) {
        double[] one = pixels[at];
        double[] two = other.pixels[at];
        area += one.length + two.length > 0 ? 1 : 0;
        if (one.length != two.length
            || (one.length > 0 && Math.hypot(one[0] - two[0], one[1] - two[1]) > NOTICEABLE)) {
          different++;
        }
      }
      return different < DISTINCT * area;
    }
  }

  Appearance appearanceOf(ArgbRaster piece) {
    double[][] pixels = new double[piece.pixels().length][];
    Arrays.setAll(
        pixels,
        at -> {
          int colour = piece.colour(at % piece.width(), at / piece.width());
          return Colours.alpha(colour) < SOLID ? new double[0] : perceive(colour);
        });
    return new Appearance(pixels);
  }

  /** A colour's brightness, and its place between blue and yellow. */
  abstract double[] perceive(int colour);

  /** CIE lightness, from 0 to 100. */
  private static double brightness(double light) {
    return light > 0.008856 ? 116 * Math.cbrt(light) - 16 : 903.3 * Math.max(0, light);
  }
}
