package parlour.host.art.paint;

import static parlour.host.media.colour.Colours.BLACK;
import static parlour.host.media.colour.Colours.WHITE;
import static parlour.host.media.colour.Colours.mix;

import java.util.List;
import parlour.api.Surface;
import parlour.host.art.Palette;
import parlour.host.art.Theme;
import parlour.host.art.design.SurfaceStyle;
import parlour.host.media.colour.Colours;

/**
 * The colours of a surface or rank, with whatever the theme leaves out derived from the rest.
 *
 * @param fill its colour, which may be translucent
 * @param edge the colour of its lip or rim
 * @param visibleFill the fill as it shows on what is usually under it
 * @param ink for labels, always legible on {@code visibleFill}
 * @param style the theme's entry, for its pictures
 */
public record SurfaceColours(int fill, int edge, int visibleFill, int ink, SurfaceStyle style) {
  private static final int[] RAMP = {
    0xFFFBF3E4, 0xFFFBE3B0, 0xFFF9BC62, 0xFFE4711F, 0xFFE5533D, 0xFFCF2F5A, 0xFFB03AA0, 0xFF7E4BD0,
    0xFF4A5FDB, 0xFF1F86D6, 0xFFF7C622, 0xFF0E9A94, 0xFF2F9E4F, 0xFF1C5F57, 0xFF27407F, 0xFF5A2A6B,
    0xFF2B2836
  };
  private static final double GOLDEN_ANGLE = 137.508;
  private static final int MIN_DIFFERENCE = 40;

  /** The colours of a surface in a game. */
  public static SurfaceColours of(Theme theme, String game, Surface surface) {
    Palette palette = theme.palette();
    boolean dark = palette.isDark();
    int under =
        surface == Surface.BOARD
            ? palette.background()
            : of(theme, game, Surface.BOARD).visibleFill();
    int tinted = mix(palette.background(), palette.accent(), 0.1);
    int fill =
        switch (surface) {
          case BOARD ->
              dark ? mix(palette.panel(), WHITE, 0.06) : mix(tinted, palette.text(), 0.13);
          case CELL -> Colours.isDark(under) ? mix(under, BLACK, 0.3) : mix(under, WHITE, 0.4);
          case TILE -> mix(palette.panel(), WHITE, dark ? 0.18 : 0.5);
          case TILE_BACK -> mix(palette.accent(), WHITE, 0.1);
          case TRAY -> Colours.deepened(under, 0.25);
          case WALL ->
              mix(under, mix(Colours.isDark(under) ? WHITE : BLACK, palette.accent(), 0.2), 0.48);
        };
    return of(theme.design().surface(game, surface), fill, under, palette.text());
  }

  /** The colours of a rank in a game. Those beyond the theme's differ from all of its own. */
  public static SurfaceColours of(Theme theme, String game, int rank) {
    List<SurfaceStyle> given = theme.design().ranks(game);
    int fill = rank < RAMP.length ? RAMP[rank] : generated(rank, 0);
    for (int attempt = 1; attempt < 30 && resembles(fill, given); attempt++) {
      fill = generated(rank, attempt);
    }
    SurfaceStyle face = rank < given.size() ? given.get(rank) : SurfaceStyle.BLANK;
    int under = of(theme, game, Surface.BOARD).visibleFill();
    int seen = Colours.over(face.fill().orElse(fill), under);
    boolean takesWhite = Colours.contrast(WHITE, seen) >= Colours.LARGE_CONTRAST;
    return of(face, fill, under, takesWhite ? WHITE : mix(Colours.deepened(seen, 1), BLACK, 0.55));
  }

  /** The colours of a flat, opaque fill. */
  static SurfaceColours flat(int fill) {
    return of(SurfaceStyle.BLANK, fill, fill, Colours.isDark(fill) ? WHITE : mix(fill, BLACK, 0.9));
  }

  SurfaceColours withInk(int other) {
    return new SurfaceColours(fill, edge, visibleFill, other, style);
  }

  private static SurfaceColours of(SurfaceStyle face, int usualFill, int under, int usualInk) {
    int fill = face.fill().orElse(usualFill);
    int seen = Colours.over(fill, under);
    int ink = face.text().orElse(usualInk);
    if (Colours.contrast(ink, seen) < Colours.LARGE_CONTRAST) {
      ink = Colours.legible(ink, Colours.TEXT_CONTRAST, seen);
    }
    return new SurfaceColours(
        fill, face.edge().orElse(Colours.deepened(fill, 0.5)), seen, ink, face);
  }

  private static int generated(int rank, int attempt) {
    double lightness = 0.3 + 0.13 * ((rank % 4 + attempt / 8) % 4);
    return Colours.hsl(rank * GOLDEN_ANGLE + attempt * 11.0, 0.68, lightness);
  }

  private static boolean resembles(int colour, List<SurfaceStyle> faces) {
    return faces.stream()
        .flatMap(face -> face.fill().stream())
        .anyMatch(
            fill ->
                Math.abs(Colours.red(fill) - Colours.red(colour))
                        + Math.abs(Colours.green(fill) - Colours.green(colour))
                        + Math.abs(Colours.blue(fill) - Colours.blue(colour))
                    < MIN_DIFFERENCE);
  }
}
