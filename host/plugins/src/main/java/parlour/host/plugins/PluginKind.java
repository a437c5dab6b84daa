package parlour.host.plugins;

import java.util.Locale;

/** What a plug-in is. */
public enum PluginKind {
  /** Offers one {@code GameModule}. */
  GAME,
  /** Has a {@code theme.json} and no code. */
  THEME,
  /** A text file of levels for a game. */
  PACK,
  /** Exports packages for games to use. */
  LIBRARY,
  /** A file that could not be read as any of the others. */
  UNKNOWN;

  /** The lower-case word that commands and files use. */
  public String word() {
    return name().toLowerCase(Locale.ROOT);
  }
}
