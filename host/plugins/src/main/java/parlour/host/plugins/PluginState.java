package parlour.host.plugins;

import java.util.Locale;

/** How a plug-in stands. Every state but the first comes with a reason. */
public enum PluginState {
  /** In use. */
  ACTIVE,
  /** Is being started, or needs a library, its game, or the player's choice about a saved game. */
  WAITING,
  /** Turned off by the player or by safe mode, or for not responding. */
  DISABLED,
  /** Another file holds the version that is in use. */
  SUPERSEDED,
  /** Cannot be used. */
  REJECTED;

  /** The lower-case word that commands and files use. */
  public String word() {
    return name().toLowerCase(Locale.ROOT);
  }
}
