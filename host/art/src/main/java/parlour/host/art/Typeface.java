package parlour.host.art;

import java.io.InputStream;
import java.util.List;
import java.util.Objects;

/** The typeface of tiles and of the window: Inter, which ships, and the system's for Chinese. */
public final class Typeface {
  /** The family of the shipped font files. */
  public static final String FAMILY = "Inter";

  /**
   * Families for Chinese, best first. Merely opening one costs 20 MB, so do it only when needed.
   */
  public static final List<String> CHINESE_FAMILIES =
      List.of(
          "PingFang SC",
          "Microsoft YaHei UI",
          "Microsoft YaHei",
          "Noto Sans CJK SC",
          "Source Han Sans SC",
          "WenQuanYi Micro Hei",
          "Droid Sans Fallback");

  private Typeface() {}

  /** Opens Inter's OpenType file for the regular or the bold weight. */
  public static InputStream open(boolean bold) {
    String file = "/com/formdev/flatlaf/fonts/inter/Inter-" + (bold ? "Bold" : "Regular") + ".otf";
    return Objects.requireNonNull(Typeface.class.getResourceAsStream(file), file);
  }
}
