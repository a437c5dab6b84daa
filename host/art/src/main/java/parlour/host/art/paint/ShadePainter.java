package parlour.host.art.paint;

import static parlour.host.media.colour.Colours.BLACK;
import static parlour.host.media.colour.Colours.alpha;
import static parlour.host.media.colour.Colours.blue;
import static parlour.host.media.colour.Colours.faded;
import static parlour.host.media.colour.Colours.green;
import static parlour.host.media.colour.Colours.mix;
import static parlour.host.media.colour.Colours.red;

import java.util.Set;
import parlour.api.Box;
import parlour.api.Shade;
import parlour.host.art.Palette;
import parlour.host.art.ShadowStrength;
import parlour.host.media.colour.Colours;
import parlour.host.media.image.ArgbRaster;
import parlour.host.media.image.SilhouetteBlur;

/**
 * Shadows and shades. No shade rests on colour alone: covered is much darker, highlighted has a
 * ring and a glow, a ghost is translucent, fixed has a padlock, and wrong a ring and a cross.
 */
record ShadePainter(Palette palette, int board) {
  private static final int HIGHLIGHT_RIM = 0xFFA86400;
  private static final int WRONG_TINT = 0xFFFFDCDC;
  private static final int PADLOCK_COLOUR = 0xFF4A4A58;
  private static final int CROSS_COLOUR = 0xFFD3202F;
  private static final double GHOST_OPACITY = 0.45;
  private static final int HIGHLIGHT = 0xFFFFD84A;

  /** The margin that the shadow or glow of something with this shorter side needs. */
  static int bleed(double side) {
    return (int) Math.ceil(Math.min(side, 400) * 0.13) + 1;
  }

  /** Lays the shadow of a figure, which has its {@link #bleed} around it, on a raster. */
  void castShadow(
      ArgbRaster figure, double side, ShadowStrength shadow, ArgbRaster ground, int left, int top) {
    int colour =
        palette.isDark()
            ? faded(BLACK, 0.55 * shadow.strength())
            : faded(mix(palette.text(), BLACK, 0.3), 0.3 * shadow.strength());
    double reach = bleed(side) * 0.5;
    ground.draw(
        SilhouetteBlur.shadow(figure, colour, reach), left, top + (int) Math.round(reach * 0.45));
  }

  /** The figure, which stands in {@code box}, with its shades and perhaps its shadow. */
  ArgbRaster apply(
      ArgbRaster figure, Box box, Set<Shade> shades, boolean raised, ShadowStrength shadow) {
    if (shades.isEmpty() && !raised) {
      return figure;
    }
    double side = Math.min(box.width(), box.height());
    int bleed = bleed(side);
    ArgbRaster raster = new ArgbRaster(figure.width(), figure.height());
    if (raised && shadow != ShadowStrength.NONE && !shades.contains(Shade.GHOST)) {
      castShadow(figure, side, shadow, raster, 0, 0);
    }
    // A piece's own soft glow is no part of its outline, but a cell's translucent fill is.
    int faintest = raised ? 140 : 0;
    if (shades.contains(Shade.HIGHLIGHTED)) {
      raster.draw(SilhouetteBlur.glow(figure, faded(HIGHLIGHT, 0.9), bleed - 1, 2, faintest), 0, 0);
      raster.draw(SilhouetteBlur.glow(figure, HIGHLIGHT_RIM, bleed * 0.44, 12, faintest), 0, 0);
      raster.draw(SilhouetteBlur.glow(figure, HIGHLIGHT, bleed * 0.3, 12, faintest), 0, 0);
      figure.recolour(ShadePainter::lit);
    }
    if (shades.contains(Shade.WRONG)) {
      raster.draw(SilhouetteBlur.glow(figure, palette.bad(), bleed * 0.36, 12, faintest), 0, 0);
      multiply(figure, WRONG_TINT);
    }
    if (shades.contains(Shade.COVERED)) {
      // Shade in the board's own hue looks like shadow, where grey would look like dirt.
      double saturation = Math.min(0.2, Colours.chroma(board) * 0.6);
      multiply(figure, Colours.hsl(Colours.hue(board), saturation, palette.isDark() ? 0.62 : 0.72));
    }
    if (shades.contains(Shade.GHOST)) {
      figure.recolour(colour -> faded(colour, GHOST_OPACITY * alpha(colour) / 255));
    }
    raster.draw(figure, 0, 0);
    if (shades.contains(Shade.FIXED)) {
      new ShadeBadges(raster, box).padlock(PADLOCK_COLOUR);
    }
    if (shades.contains(Shade.WRONG)) {
      new ShadeBadges(raster, box).cross(CROSS_COLOUR);
    }
    return raster;
  }

  /** Multiplies each channel by that of a tint. */
  private static void multiply(ArgbRaster figure, int tint) {
    figure.recolour(
        colour ->
            Colours.argb(
                alpha(colour),
                red(colour) * red(tint) / 255.0,
                green(colour) * green(tint) / 255.0,
                blue(colour) * blue(tint) / 255.0));
  }

  private static int lit(int colour) {
    return Colours.argb(
        alpha(colour), red(colour) * 1.15 + 22, green(colour) * 1.13 + 16, blue(colour) * 0.92 + 4);
  }
}
