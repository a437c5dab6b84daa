package parlour.host.art.paint;

import static parlour.host.art.design.Colours.BLACK;
import static parlour.host.art.design.Colours.alpha;
import static parlour.host.art.design.Colours.blue;
import static parlour.host.art.design.Colours.faded;
import static parlour.host.art.design.Colours.green;
import static parlour.host.art.design.Colours.mix;
import static parlour.host.art.design.Colours.red;

import java.util.Set;
import parlour.api.Box;
import parlour.api.Shade;
import parlour.host.art.Palette;
import parlour.host.art.design.Colours;
import parlour.host.art.image.Halo;
import parlour.host.art.image.Sheet;

/**
 * Shadows and shades. No shade rests on colour alone: covered is much darker, highlighted has a
 * ring and a glow, fixed a padlock, and wrong a ring and a cross.
 */
record Shading(Palette palette, int board) {
  private static final int BRASS = 0xFFA86400;
  private static final int BLUSH = 0xFFFFDCDC;
  private static final int IRON = 0xFF4A4A58;
  private static final int ALARM = 0xFFD3202F;
  private static final int LAMPLIGHT = 0xFFFFD84A;

  /** The margin that the shadow or glow of something with this shorter side needs. */
  static int bleed(double side) {
    return (int) Math.ceil(Math.min(side, 400) * 0.13) + 1;
  }

  /** Lays the shadow of a figure, which has its {@link #bleed} around it, on a sheet. */
  void castShadow(Sheet figure, double side, Sheet ground, int left, int top) {
    int colour =
        palette.isDark() ? faded(BLACK, 0.55) : faded(mix(palette.text(), BLACK, 0.3), 0.3);
    double reach = bleed(side) * 0.5;
    ground.draw(Halo.shadow(figure, colour, reach), left, top + (int) Math.round(reach * 0.45));
  }

  /** The figure, which stands in {@code box}, with its shades and perhaps its shadow. */
  Sheet finish(Sheet figure, Box box, Set<Shade> shades, boolean raised) {
    if (shades.isEmpty() && !raised) {
      return figure;
    }
    double side = Math.min(box.width(), box.height());
    int bleed = bleed(side);
    Sheet sheet = new Sheet(figure.width(), figure.height());
    if (raised) {
      castShadow(figure, side, sheet, 0, 0);
    }
    // A piece's own soft glow is no part of its outline, but a cell's translucent fill is.
    int faintest = raised ? 140 : 0;
    if (shades.contains(Shade.HIGHLIGHTED)) {
      sheet.draw(Halo.glow(figure, faded(LAMPLIGHT, 0.9), bleed - 1, 2, faintest), 0, 0);
      sheet.draw(Halo.glow(figure, BRASS, bleed * 0.44, 12, faintest), 0, 0);
      sheet.draw(Halo.glow(figure, LAMPLIGHT, bleed * 0.3, 12, faintest), 0, 0);
      figure.recolour(Shading::lit);
    }
    if (shades.contains(Shade.WRONG)) {
      sheet.draw(Halo.glow(figure, palette.bad(), bleed * 0.36, 12, faintest), 0, 0);
      filter(figure, BLUSH);
    }
    if (shades.contains(Shade.COVERED)) {
      // Shade in the board's own hue looks like shadow, where grey would look like dirt.
      double saturation = Math.min(0.2, Colours.chroma(board) * 0.6);
      filter(figure, Colours.hsl(Colours.hue(board), saturation, palette.isDark() ? 0.62 : 0.72));
    }
    sheet.draw(figure, 0, 0);
    if (shades.contains(Shade.FIXED)) {
      new Badges(sheet, box).padlock(IRON);
    }
    if (shades.contains(Shade.WRONG)) {
      new Badges(sheet, box).cross(ALARM);
    }
    return sheet;
  }

  /** Shows the figure as through coloured glass. */
  private static void filter(Sheet figure, int glass) {
    figure.recolour(
        colour ->
            Colours.argb(
                alpha(colour),
                red(colour) * red(glass) / 255.0,
                green(colour) * green(glass) / 255.0,
                blue(colour) * blue(glass) / 255.0));
  }

  private static int lit(int colour) {
    return Colours.argb(
        alpha(colour), red(colour) * 1.15 + 22, green(colour) * 1.13 + 16, blue(colour) * 0.92 + 4);
  }
}
