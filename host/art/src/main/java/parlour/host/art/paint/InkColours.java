package parlour.host.art.paint;

import parlour.api.Ink;
import parlour.host.art.Theme;
import parlour.host.art.design.PieceStyle;
import parlour.host.media.colour.Colours;

/** The colours of inks: the theme's own or else derived ones, adjusted to show on their ground. */
public record InkColours(Theme theme, String game) {
  private static final int RED = 0xFFD21F2E;
  private static final int AMBER = 0xFFE8A800;

  /** A fill this far from its ground shows as it is; darkening would turn yellow into brown. */
  private static final double DISTINCT_HUE = 0.2;

  private static final double TINT_CONTRAST = 1.4;

  /** The colour of a label. Every ink but the plain one has a contrast of at least 4.5:1. */
  public int ofLabel(Ink ink, SurfaceColours ground) {
    return ink == Ink.PLAIN && theme.design().ink(game, ink).isEmpty()
        ? ground.ink()
        : Colours.legible(preferred(ink, ground, 0.4), Colours.TEXT_CONTRAST, ground.visibleFill());
  }

  /** The colour of a fill or a line. */
  public int ofFill(Ink ink, SurfaceColours ground) {
    boolean strong = ink == Ink.PLAIN || ink == Ink.ACCENT || ink == Ink.RED;
    int preferred = preferred(ink, ground, 0.68);
    if (!strong && Colours.distance(preferred, ground.visibleFill()) > DISTINCT_HUE) {
      return preferred;
    }
    return Colours.legible(
        preferred, strong ? Colours.LARGE_CONTRAST : TINT_CONTRAST, ground.visibleFill());
  }

  private int preferred(Ink ink, SurfaceColours ground, double fading) {
    int derived =
        switch (ink) {
          case PLAIN -> ground.ink();
          case FAINT -> Colours.mix(ground.ink(), ground.visibleFill(), fading);
          case ACCENT -> theme.palette().accent();
          case RED -> RED;
          case GOOD -> theme.palette().good();
          case NEAR -> AMBER;
          case BAD -> theme.palette().bad();
          case SERIES_0, SERIES_1, SERIES_2, SERIES_3, SERIES_4, SERIES_5, SERIES_6, SERIES_7 ->
              series(ink.compareTo(Ink.SERIES_0));
        };
    return theme.design().ink(game, ink).orElse(derived);
  }

  private int series(int kind) {
    return theme
        .design()
        .piece(game, kind)
        .flatMap(PieceStyle::colour)
        .orElse(Looks.defaultColour(kind));
  }
}
