package parlour.host.art.read;

import java.util.HexFormat;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import parlour.host.art.design.Colours;
import parlour.host.base.text.TypedText;

/** Colours as people write them, or copy them from a drawing program. */
final class ColourParser {
  private static final Pattern HEX =
      Pattern.compile("#?(\\p{XDigit}{3,4}|\\p{XDigit}{6}|\\p{XDigit}{8})");
  private static final Pattern RGB =
      Pattern.compile(
          "(?i)rgba?\\( *(\\d{1,3})[, ]+(\\d{1,3})[, ]+(\\d{1,3})(?:[,/ ]+(1|0|[01]?\\.\\d{1,9}))? *\\)");

  private ColourParser() {}

  /** Reads {@code #RGB}, {@code #RRGGBB}, either with an opacity after it, or {@code rgb(…)}. */
  static Optional<Integer> parse(String written) {
    String text = TypedText.normalise(written).strip();
    Matcher hex = HEX.matcher(text);
    if (hex.matches()) {
      String digits = hex.group(1);
      digits = digits.length() <= 4 ? digits.replaceAll("\\w", "$0$0") : digits;
      int rgba = HexFormat.fromHexDigits(digits.length() == 6 ? digits + "FF" : digits);
      return Optional.of(Integer.rotateRight(rgba, 8));
    }
    Matcher rgb = RGB.matcher(text);
    if (!rgb.matches()) {
      return Optional.empty();
    }
    return Optional.of(
        Colours.argb(
            rgb.group(4) == null ? 255 : 255 * Double.parseDouble(rgb.group(4)),
            Integer.parseInt(rgb.group(1)),
            Integer.parseInt(rgb.group(2)),
            Integer.parseInt(rgb.group(3))));
  }
}
