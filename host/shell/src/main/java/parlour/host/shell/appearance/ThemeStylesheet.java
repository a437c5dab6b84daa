package parlour.host.shell.appearance;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.Base64;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import javafx.scene.paint.Color;
import javafx.scene.text.Font;
import parlour.host.art.Palette;
import parlour.host.art.Typeface;
import parlour.host.base.text.Language;

/** The stylesheet that gives {@code shell.css} a theme's colours and a language's font. */
public final class ThemeStylesheet {
  private static final String SHIPPED_FAMILY =
      load(false) && load(true) ? Typeface.FAMILY : "System";

  private ThemeStylesheet() {}

  /** A palette as CSS declarations, with the tints that the stylesheet derives from it. */
  public static String colours(Palette palette) {
    Color panel = colour(palette.panel());
    Color text = colour(palette.text());
    Color accent = colour(palette.accent());
    Color outline = colour(palette.outline());
    boolean dark = palette.isDark();
    Map<String, Color> colours = new LinkedHashMap<>();
    colours.put("background", colour(palette.background()));
    colours.put("panel", panel);
    colours.put("text", text);
    colours.put("muted", colour(palette.muted()));
    colours.put("accent", accent);
    colours.put("on-accent", colour(palette.onAccent()));
    colours.put("outline", outline);
    colours.put("good", colour(palette.good()));
    colours.put("bad", colour(palette.bad()));
    colours.put("well", panel.interpolate(outline, dark ? 0.25 : 0.35));
    colours.put("edge", outline.interpolate(text, 0.12));
    colours.put("accent-lit", accent.interpolate(Color.WHITE, dark ? 0.25 : 0.08));
    colours.put("accent-deep", accent.interpolate(Color.BLACK, 0.32));
    colours.put("accent-halo", faded(accent, 0.25));
    colours.put("wash", faded(text, 0.1));
    colours.put("thumb", faded(text, 0.3));
    colours.put("shadow", dark ? faded(Color.BLACK, 0.18) : faded(text, 0.05));
    colours.put("scrim", dark ? faded(Color.BLACK, 0.62) : faded(text, 0.5));
    StringBuilder css = new StringBuilder();
    colours.forEach(
        (name, colour) ->
            css.append('-')
                .append(name)
                .append(": #")
                .append(colour.toString().substring(2))
                .append(';'));
    return css.toString();
  }

  /** The stylesheet, as a data URL. */
  public static String dataUrl(Palette palette, Language language) {
    String css =
        ".root {" + colours(palette) + font(language) + "} *:han {" + font(Language.CHINESE) + "}";
    return "data:text/css;base64,"
        + Base64.getEncoder().encodeToString(css.getBytes(StandardCharsets.UTF_8));
  }

  private static String font(Language language) {
    return "-fx-font-family: \"" + family(language) + "\";";
  }

  private static String family(Language language) {
    if (language != Language.CHINESE) {
      return SHIPPED_FAMILY;
    }
    List<String> installed = Font.getFamilies();
    return Typeface.CHINESE_FAMILIES.stream()
        .filter(installed::contains)
        .findFirst()
        .orElse(SHIPPED_FAMILY);
  }

  /**
   * JavaFX copies a font into a temporary file; with no room for that, the system's font serves.
   */
  private static boolean load(boolean bold) {
    try (InputStream file = Typeface.open(bold)) {
      return Font.loadFont(file, 0) != null;
    } catch (IOException e) {
      return false;
    }
  }

  private static Color colour(int argb) {
    return Color.web(Palette.css(argb));
  }

  private static Color faded(Color colour, double opacity) {
    return colour.deriveColor(0, 1, 1, opacity);
  }
}
