package parlour.host.art.paint;

import java.util.Set;
import parlour.api.Look;
import parlour.host.art.ShadowStrength;
import parlour.host.art.Theme;
import parlour.host.media.image.ArgbRaster;

/** Paints a theme as a player would see it, for checking. It stores nothing and posts no notice. */
public record UncachedPainter(Theme theme, ImageFileCache images) {
  /** A kind of piece in a game, with its bleed but no shadow. */
  public ArgbRaster piece(String game, int kind, int side) {
    return painter(game)
        .sprite(Look.piece(kind), Set.of(), ShadowStrength.NONE, side, side)
        .raster();
  }

  /** The backdrop. */
  public ArgbRaster backdrop(int width, int height) {
    return painter("").backdrop(width, height).raster();
  }

  private LookPainter painter(String game) {
    return new LookPainter(PaintScope.of(theme, game), images);
  }
}
