package parlour.host.media.colour;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.HexFormat;
import java.util.Locale;
import java.util.Optional;
import java.util.Properties;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import parlour.host.base.text.TypedText;

/** Reads CSS colours: hexadecimal digits, names and functions. It needs no AWT. */
public final class ColourParser {
  private static final int MAX_LENGTH = 200;
  private static final Pattern HEX =
      Pattern.compile("#?(\\p{XDigit}{3,4}|\\p{XDigit}{6}|\\p{XDigit}{8})");
  private static final Pattern FUNCTION =
      Pattern.compile("(color\\(\\s*+[a-z3-]++|[a-z]++(?=\\())\\(?([^()]*+)\\)");
  private static final Pattern NUMBER =
      Pattern.compile(
          "([-+]?(?:\\d++\\.?\\d*+|\\.\\d++)(?:e[-+]?\\d{1,2})?)(%|deg|grad|rad|turn|)");

  private ColourParser() {}

  /** The colour as ARGB. One outside sRGB is clipped to it. */
  public static Optional<Integer> parse(String written) {
    if (written.length() > MAX_LENGTH) {
      return Optional.empty();
    }
    String text = TypedText.normalise(written).strip().toLowerCase(Locale.ROOT);
    Matcher hex = HEX.matcher(text);
    Matcher function = FUNCTION.matcher(text);
    if (hex.matches()) {
      String digits = hex.group(1);
      digits = digits.length() <= 4 ? digits.replaceAll("\\w", "$0$0") : digits;
      int rgba = HexFormat.fromHexDigits(digits.length() == 6 ? digits + "ff" : digits);
      return Optional.of(Integer.rotateRight(rgba, 8));
    } else if (function.matches()) {
      return function(
          function.group(1).replaceFirst("color\\(\\s*", ""),
          function.group(2).strip().split("[\\s,/]+", -1));
    }
    return Optional.ofNullable(ColourNames.DIGITS.getProperty(text.replace(" ", "")))
        .flatMap(ColourParser::parse);
  }

  private static Optional<Integer> function(String name, String[] arguments) {
    if (arguments.length < 3 || arguments.length > 4) {
      return Optional.empty();
    }
    // What 100% stands for in each argument.
    double[] full =
        switch (name) {
          case "rgb", "rgba" -> new double[] {255, 255, 255, 1};
          case "hsl", "hsla", "hwb" -> new double[] {360, 100, 100, 1};
          case "lab" -> new double[] {100, 125, 125, 1};
          case "lch" -> new double[] {100, 150, 360, 1};
          case "oklab", "oklch" -> new double[] {1, 0.4, 0.4, 1};
          default -> new double[] {1, 1, 1, 1};
        };
    double[] values = {0, 0, 0, 1};
    for (int i = 0; i < arguments.length; i++) {
      Matcher number = NUMBER.matcher(arguments[i].equals("none") ? "0" : arguments[i]);
      if (!number.matches()) {
        return Optional.empty();
      }
      values[i] = Double.parseDouble(number.group(1)) * unit(number.group(2), full[i]);
    }
    return opaque(name, values[0], values[1], values[2])
        .map(colour -> Colours.faded(colour, values[3]));
  }

  private static double unit(String suffix, double full) {
    return switch (suffix) {
      case "%" -> full / 100;
      case "grad" -> 0.9;
      case "rad" -> 180 / Math.PI;
      case "turn" -> 360;
      default -> 1;
    };
  }

  private static Optional<Integer> opaque(String space, double a, double b, double c) {
    double across = b * Math.cos(Math.toRadians(c));
    double up = b * Math.sin(Math.toRadians(c));
    return Optional.ofNullable(
        switch (space) {
          case "rgb", "rgba" -> Colours.argb(255, a, b, c);
          case "hsl", "hsla" -> Colours.hsl(a, share(b), share(c));
          case "hwb" -> ColourSpaces.hwb(a, share(b), share(c));
          case "lab" -> ColourSpaces.lab(a, b, c);
          case "lch" -> ColourSpaces.lab(a, across, up);
          case "oklab" -> ColourSpaces.oklab(a, b, c);
          case "oklch" -> ColourSpaces.oklab(a, across, up);
          case "srgb" -> Colours.argb(255, 255 * a, 255 * b, 255 * c);
          case "srgb-linear" -> ColourSpaces.linear(a, b, c);
          case "display-p3" -> ColourSpaces.displayP3(a, b, c);
          default -> null;
        });
  }

  private static double share(double percent) {
    return Math.max(0, Math.min(1, percent / 100));
  }

  /** The table of names, read when a name is first met. */
  private static final class ColourNames {
    static final Properties DIGITS = new Properties();

    static {
      try (InputStream in = ColourParser.class.getResourceAsStream("colour-names.properties")) {
        DIGITS.load(in);
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }

    private ColourNames() {}
  }
}
