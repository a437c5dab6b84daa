package parlour.host.authoring.check;

import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import parlour.api.Surface;
import parlour.host.art.Palette;
import parlour.host.art.Theme;
import parlour.host.art.paint.SurfaceColours;
import parlour.host.art.paint.UncachedPainter;
import parlour.host.media.colour.Colours;
import parlour.host.media.image.ArgbRaster;

/** Measures whether words can be read on a backdrop, and pieces seen on a board. */
public final class Legibility {
  /** The side at which pieces are judged, in pixels. */
  public static final int SAMPLE_SIDE = 32;

  /** The share of a backdrop on which text may be weak. */
  public static final double MAX_ILLEGIBLE = 0.1;

  private static final double MIN_CONTRAST = 1.7;
  private static final double MIN_DISTANCE = 0.2;

  /** The share of a piece's own area that must stand out; an outline alone is about this much. */
  private static final double MIN_VISIBLE = 0.08;

  private Legibility() {}

  /** The backdrop at the size at which it is judged. */
  public static ArgbRaster backdropSample(UncachedPainter painter) {
    return painter.backdrop(2 * SAMPLE_SIDE, 5 * SAMPLE_SIDE / 4);
  }

  /** The share of a backdrop on which the palette's text is weak, if faded by {@code scrim}. */
  public static double illegibleShare(ArgbRaster backdrop, Palette palette, double scrim) {
    long weak =
        IntStream.of(backdrop.pixels())
            .map(pixel -> Colours.mix(pixel, palette.background(), scrim))
            .filter(pixel -> Colours.contrast(palette.text(), pixel) < Colours.TEXT_CONTRAST)
            .count();
    return (double) weak / backdrop.pixels().length;
  }

  /** The colour of the cell or tile on which a piece can hardly be seen, if there is one. */
  public static Optional<Integer> hidingGround(Theme theme, String game, ArgbRaster piece) {
    return Stream.of(Surface.CELL, Surface.TILE)
        .map(surface -> SurfaceColours.of(theme, game, surface).visibleFill())
        .filter(ground -> !standsOut(piece, ground))
        .findFirst();
  }

  private static boolean standsOut(ArgbRaster piece, int ground) {
    int area = 0;
    int visible = 0;
    for (int at = 0; at < piece.pixels().length; at++) {
      int colour = piece.colour(at % piece.width(), at / piece.width());
      int seen = Colours.over(colour, ground);
      area += Colours.alpha(colour) > 24 ? 1 : 0;
      visible +=
          Colours.contrast(seen, ground) >= MIN_CONTRAST
                  || Colours.distance(seen, ground) >= MIN_DISTANCE
              ? 1
              : 0;
    }
    return visible > MIN_VISIBLE * area;
  }
}
