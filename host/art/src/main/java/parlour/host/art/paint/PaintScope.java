package parlour.host.art.paint;

import parlour.host.art.Theme;
import parlour.host.art.design.ThemeFiles;
import parlour.host.runtime.Game;

/**
 * The theme and the game that one picture is painted for. Nothing keeps it afterwards.
 *
 * @param game the game's id, or empty for none
 * @param key stands for this revision of the theme and of the game in caches
 * @param art the files beside the game's component
 * @param inUse whether the player is told of a bad picture; a preview of some theme says nothing
 */
record PaintScope(Theme theme, String game, String key, ThemeFiles art, boolean inUse) {
  /** Raise this whenever anything is painted differently, so that no old picture is shown. */
  private static final int PAINTER_VERSION = 8;

  static PaintScope of(Theme theme, String game) {
    return new PaintScope(theme, game, key(theme, game, ""), ThemeFiles.NONE, false);
  }

  static PaintScope of(Theme theme, Game game, boolean inUse) {
    return new PaintScope(
        theme, game.id(), key(theme, game.id(), game.fingerprint()), game::resource, inUse);
  }

  private static String key(Theme theme, String game, String revision) {
    return String.join(
        " ", Integer.toString(PAINTER_VERSION), theme.id(), theme.fingerprint(), game, revision);
  }
}
