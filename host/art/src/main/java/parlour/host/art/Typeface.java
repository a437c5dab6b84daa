package parlour.host.art;

import java.util.List;

/** The lettering that tiles and the shell share. Parlour ships no font, and uses the system's. */
public final class Typeface {
  /**
   * Sans-serif families, best first. Use the first that is installed, or else the default. A
   * Chinese font is not among them, since merely opening one costs 20 MB. Nor is Nimbus Sans, whose
   * lines have no room above the capitals, so that stacked labels touch.
   */
  public static final List<String> FAMILIES =
      List.of(
          "Avenir Next",
          "Segoe UI",
          "Inter",
          "Nunito",
          "Noto Sans",
          "Ubuntu",
          "Cantarell",
          "Roboto",
          "Open Sans",
          "Liberation Sans",
          "DejaVu Sans");

  /** Families for Chinese, best first. */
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
}
