package parlour.host.art.paint;

import java.util.Set;
import parlour.api.Look;
import parlour.host.art.Shadow;
import parlour.host.art.Theme;
import parlour.host.art.image.ArgbRaster;

/**
 * Paints a theme as a player would see it, for checking. It caches no picture and posts no notice.
 */
public final class UncachedPainter {
  private final Theme theme;
  private final ImageFileCache cache = new ImageFileCache(complaint -> {});

  public UncachedPainter(Theme theme) {
    this.theme = theme;
  }

  /** A kind of piece in a game, with its bleed. */
  public ArgbRaster piece(String game, int kind, int side) {
    return ArgbRaster.of(easel(game).sprite(Look.piece(kind), Set.of(), Shadow.FULL, side, side));
  }

  /** The backdrop. */
  public ArgbRaster backdrop(int width, int height) {
    return ArgbRaster.of(easel("").backdrop(width, height));
  }

  private LookPainter easel(String game) {
    return new LookPainter(PaintContext.of(theme, game), cache);
  }
}
