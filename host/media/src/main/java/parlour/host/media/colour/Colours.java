package parlour.host.media.colour;

import java.util.HexFormat;

/** Arithmetic on ARGB colours, with contrast as WCAG defines it. It needs no AWT. */
public final class Colours {
  public static final int WHITE = 0xFFFFFFFF;
  public static final int BLACK = 0xFF000000;

  /** The least contrast for ordinary text. */
  public static final double TEXT_CONTRAST = 4.5;

  /** The least contrast for the large text on tiles. */
  public static final double LARGE_CONTRAST = 3;

  private Colours() {}

  /** The colour with these channels, each brought within 0 and 255. */
  public static int argb(double alpha, double red, double green, double blue) {
    return channel(alpha) << 24 | channel(red) << 16 | channel(green) << 8 | channel(blue);
  }

  /** The opaque colour with a hue in degrees, and a saturation and lightness from 0 to 1. */
  public static int hsl(double hue, double saturation, double lightness) {
    double reach = saturation * Math.min(lightness, 1 - lightness);
    double[] levels = {0, 8, 4};
    for (int i = 0; i < levels.length; i++) {
      double sector = (levels[i] + (hue % 360 + 360) / 30) % 12;
      double slope = Math.max(-1, Math.min(1, Math.min(sector - 3, 9 - sector)));
      levels[i] = 255 * (lightness - reach * slope);
    }
    return argb(255, levels[0], levels[1], levels[2]);
  }

  /** A colour's hue in degrees, from 0 for red. */
  public static double hue(int colour) {
    double across = 2.0 * red(colour) - green(colour) - blue(colour);
    double up = Math.sqrt(3) * (green(colour) - blue(colour));
    return (Math.toDegrees(Math.atan2(up, across)) + 360) % 360;
  }

  /** How far a colour is from grey, from 0 to 1. */
  public static double chroma(int colour) {
    int max = Math.max(red(colour), Math.max(green(colour), blue(colour)));
    int min = Math.min(red(colour), Math.min(green(colour), blue(colour)));
    return (max - min) / 255.0;
  }

  /** The colour as it looks in shade, from 0 for none to 1: darker, and richer rather than grey. */
  public static int deepened(int colour, double depth) {
    int squared =
        argb(
            alpha(colour),
            red(colour) * red(colour) / 380.0,
            green(colour) * green(colour) / 420.0,
            blue(colour) * blue(colour) / 380.0);
    return mix(colour, squared, depth);
  }

  public static int alpha(int colour) {
    return colour >>> 24;
  }

  public static int red(int colour) {
    return (colour >> 16) & 255;
  }

  public static int green(int colour) {
    return (colour >> 8) & 255;
  }

  public static int blue(int colour) {
    return colour & 255;
  }

  /** The colour as {@code #RRGGBB}. */
  public static String hex(int colour) {
    return "#" + HexFormat.of().withUpperCase().toHexDigits(colour).substring(2);
  }

  /** The same colour with an opacity from 0 to 1. */
  public static int faded(int colour, double opacity) {
    return channel(opacity * 255) << 24 | (colour & 0xFFFFFF);
  }

  /** The colour that lies {@code share} of the way from one to another. */
  public static int mix(int from, int to, double share) {
    return argb(
        alpha(from) + (alpha(to) - alpha(from)) * share,
        red(from) + (red(to) - red(from)) * share,
        green(from) + (green(to) - green(from)) * share,
        blue(from) + (blue(to) - blue(from)) * share);
  }

  /** What a colour that may be translucent comes to over an opaque one. */
  public static int over(int colour, int ground) {
    return mix(ground, colour | BLACK, alpha(colour) / 255.0);
  }

  /** The light that a channel from 0 to 255 gives, from 0 to 1. */
  public static double linear(double channel) {
    double level = channel / 255.0;
    return level <= 0.04045 ? level / 12.92 : Math.pow((level + 0.055) / 1.055, 2.4);
  }

  /** The light that a colour gives, from 0 to 1. */
  public static double luminance(int colour) {
    return 0.2126 * linear(red(colour))
        + 0.7152 * linear(green(colour))
        + 0.0722 * linear(blue(colour));
  }

  /** The contrast of two colours, from 1 to 21. */
  public static double contrast(int one, int other) {
    double ratio = (luminance(one) + 0.05) / (luminance(other) + 0.05);
    return Math.max(ratio, 1 / ratio);
  }

  /** How far apart two colours are, from 0 to 1: the root mean square over their channels. */
  public static double distance(int one, int other) {
    return Math.hypot(
            Math.hypot(red(one) - red(other), green(one) - green(other)), blue(one) - blue(other))
        / (255 * Math.sqrt(3));
  }

  /** Whether white shows better than black on this colour. */
  public static boolean isDark(int colour) {
    return contrast(colour, WHITE) > contrast(colour, BLACK);
  }

  /**
   * The nearest colour to {@code ink}, lighter or darker, with this contrast on all the grounds. If
   * there is none, it is black or white, whichever suits the first.
   */
  public static int legible(int ink, double contrast, int... grounds) {
    int extreme = isDark(grounds[0]) ? WHITE : BLACK;
    for (int step = 0; step < 50; step++) {
      int tried = mix(ink | BLACK, extreme, step / 50.0);
      boolean shows = true;
      for (int ground : grounds) {
        shows &= contrast(tried, ground) >= contrast;
      }
      if (shows) {
        return tried;
      }
    }
    return extreme;
  }

  private static int channel(double level) {
    return (int) Math.max(0, Math.min(255, level + 0.5));
  }
}
