package parlour.host.art;

import java.util.Set;
import parlour.api.Look;
import parlour.api.Scene;
import parlour.api.Shade;
import parlour.host.base.text.Language;
import parlour.host.base.text.UserFacingException;
import parlour.host.runtime.Game;

/**
 * Turns looks into pictures. A service that is safe for any thread; every method may block, so none
 * is for the window's.
 *
 * <pre>{@code
 * Picture p = painter.sprite(theme, game, sprite.look(), sprite.shades(), 96, 96, language);
 * draw(p, x - p.bleed(), y - p.bleed());
 * }</pre>
 *
 * <p>Sizes are in device pixels, and are brought within 1 and {@link #MAX_SIDE}. Pictures are
 * cached in memory and on disk. No method fails for a bad picture file: a drawn shape takes its
 * place, with one notice. No game code is run.
 */
public interface ThemePainter {
  /** The most pixels along one side of a picture, apart from its bleed. */
  int MAX_SIDE = 8192;

  /** A look in a box of this size, with the {@linkplain Picture#bleed() bleed} around it. */
  default Picture sprite(
      Theme theme,
      Game game,
      Look look,
      Set<Shade> shades,
      int width,
      int height,
      Language language) {
    return sprite(theme, game, look, shades, ShadowStrength.FULL, width, height, language);
  }

  /** The same, for a sprite that may lie on a pile; see {@link ShadowStrength#of}. */
  Picture sprite(
      Theme theme,
      Game game,
      Look look,
      Set<Shade> shades,
      ShadowStrength shadow,
      int width,
      int height,
      Language language);

  /** A look's main colour as opaque ARGB, for its sparks. */
  int mainColour(Theme theme, Game game, Look look);

  /** The theme's backdrop, opaque and cropped to cover this size. */
  Picture backdrop(Theme theme, int width, int height);

  /** A whole scene, as large as fits in the middle of a transparent picture of this size. */
  Picture scene(Theme theme, Game game, Scene scene, int width, int height, Language language);

  /**
   * A whole scene over the theme's backdrop, with a margin, in an opaque picture of this size.
   *
   * @throws UserFacingException if there is not enough memory for that size
   */
  Picture snapshot(Theme theme, Game game, Scene scene, int width, int height, Language language);

  /** The theme's first {@code count} pieces in a transparent row, each in a square of this side. */
  Picture pieces(Theme theme, int count, int side);

  /** The content of a PNG file that shows a picture. */
  byte[] png(Picture picture);
}
