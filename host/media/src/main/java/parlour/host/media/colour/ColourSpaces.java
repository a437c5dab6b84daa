package parlour.host.media.colour;

/** Converts the colour spaces of CSS Color 4 to opaque sRGB. */
final class ColourSpaces {
  private ColourSpaces() {}

  static int hwb(double hue, double white, double black) {
    int grey = Colours.mix(Colours.BLACK, Colours.WHITE, white / Math.max(1e-9, white + black));
    return Colours.mix(Colours.hsl(hue, 1, 0.5), grey, Math.min(1, white + black));
  }

  /** CIE Lab, with the white point D50. */
  static int lab(double lightness, double a, double b) {
    double middle = (lightness + 16) / 116;
    double x = 0.96422 * labCurve(middle + a / 500);
    double y = labCurve(middle);
    double z = 0.82521 * labCurve(middle - b / 200);
    return linear(
        3.13386 * x - 1.61687 * y - 0.49061 * z,
        -0.97877 * x + 1.91614 * y + 0.03345 * z,
        0.07195 * x - 0.22899 * y + 1.40524 * z);
  }

  static int oklab(double lightness, double a, double b) {
    double l = Math.pow(lightness + 0.39634 * a + 0.21580 * b, 3);
    double m = Math.pow(lightness - 0.10556 * a - 0.06385 * b, 3);
    double s = Math.pow(lightness - 0.08948 * a - 1.29149 * b, 3);
    return linear(
        4.07674 * l - 3.30771 * m + 0.23097 * s,
        -1.26844 * l + 2.60976 * m - 0.34132 * s,
        -0.00420 * l - 0.70342 * m + 1.70761 * s);
  }

  static int displayP3(double red, double green, double blue) {
    double r = Colours.linear(255 * red);
    double g = Colours.linear(255 * green);
    double b = Colours.linear(255 * blue);
    return linear(
        1.22494 * r - 0.22494 * g,
        -0.04206 * r + 1.04206 * g,
        -0.01964 * r - 0.07864 * g + 1.09827 * b);
  }

  static int linear(double red, double green, double blue) {
    return Colours.argb(255, encoded(red), encoded(green), encoded(blue));
  }

  private static double encoded(double light) {
    return 255 * (light <= 0.0031308 ? 12.92 * light : 1.055 * Math.pow(light, 1 / 2.4) - 0.055);
  }

  private static double labCurve(double level) {
    return level > 6.0 / 29 ? level * level * level : (116 * level - 16) / 903.3;
  }
}
