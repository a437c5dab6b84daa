package parlour.host.plugins.loader;

import java.util.Optional;
import parlour.host.plugins.PluginInfo;
import parlour.host.plugins.ThemeBundle;
import parlour.host.plugins.plan.Activation;
import parlour.host.runtime.Game;

/**
 * A revision that is loaded in this process.
 *
 * @param info with the id and title that a game's code gave
 * @param game present for a game
 * @param theme present for a theme
 * @param unload undoes the loading, waiting a second at most
 */
record LoadedRevision(
    Activation activation,
    PluginInfo info,
    Optional<Game> game,
    Optional<ThemeBundle> theme,
    Runnable unload) {
  String family() {
    return activation.family();
  }

  boolean is(Activation other) {
    return activation.key().equals(other.key());
  }
}
