package parlour.host.plugins.loader;

import java.util.List;
import parlour.host.plugins.PackStatus;
import parlour.host.plugins.PluginInfo;
import parlour.host.plugins.ThemeBundle;
import parlour.host.plugins.plan.Activation;
import parlour.host.runtime.Game;
import parlour.host.runtime.LevelPack;

/** A revision that is loaded in this process. */
sealed interface LoadedRevision {
  Activation activation();

  /** With the id and title that a game's code gave. */
  default PluginInfo info() {
    return activation().jar().info();
  }

  /** The hashes of what it turned out to depend on. */
  default List<String> dependencies() {
    return activation().key().dependencies();
  }

  /** Undoes the loading, waiting a second at most. */
  default void unload() {}

  default String family() {
    return activation().family();
  }

  default boolean is(Activation other) {
    return activation().key().equals(other.key());
  }

  /** A game, in this process or in its own. */
  record OfGame(Activation activation, Game game, Runnable onUnload) implements LoadedRevision {
    @Override
    public PluginInfo info() {
      return activation.jar().info().named(game.id(), game.name());
    }

    @Override
    public void unload() {
      onUnload.run();
    }
  }

  /** A theme, whose bundle is installed and never started. */
  record OfTheme(Activation activation, ThemeBundle theme, Runnable onUnload)
      implements LoadedRevision {
    @Override
    public void unload() {
      onUnload.run();
    }
  }

  /** A pack, as its game read it. */
  record OfPack(
      Activation activation,
      PluginInfo info,
      LevelPack levels,
      PackStatus status,
      List<String> dependencies)
      implements LoadedRevision {}

  /** A library. Nothing of it is loaded here: each game's process installs its own. */
  record OfLibrary(Activation activation) implements LoadedRevision {}
}
