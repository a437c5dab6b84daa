package parlour.host.plugins.loader;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.osgi.framework.Bundle;
import parlour.host.plugins.GameTrust;
import parlour.host.plugins.PluginInfo;
import parlour.host.plugins.PluginKind;
import parlour.host.plugins.framework.BundleInstaller;
import parlour.host.plugins.plan.Activation;
import parlour.host.runtime.DealSpec;
import parlour.host.runtime.Game;
import parlour.host.runtime.GameFaultException;
import parlour.host.runtime.RefusedByGameException;
import parlour.host.runtime.Step;

/**
 * Loads single revisions of any kind, and knows nothing of which ones should be. Safe for any
 * thread.
 */
record RevisionLoader(
    BundleInstaller installer, HostGameLoader host, ProcessGameLoader processes, PackLoader packs) {

  /**
   * Loads a revision if that needs no call into a game, and so is quick.
   *
   * @param readers for a pack, the games that it depends on
   * @param onHang told, on any thread, if a game in this process ever hangs
   */
  Optional<LoadedRevision> loadWithoutRunning(
      Activation activation, List<Game> readers, Consumer<GameFaultException> onHang) {
    return switch (activation.jar().kind()) {
      case GAME ->
          restore(activation, onHang)
              .map(game -> new LoadedRevision.OfGame(activation, game, game::close));
      case PACK -> packs.restore(activation, readers);
      case THEME -> Optional.of(loadTheme(activation));
      case LIBRARY, UNKNOWN -> Optional.of(new LoadedRevision.OfLibrary(activation));
    };
  }

  /**
   * Loads a game beside any other revision of it, or has a pack read. A game that is not proven
   * must pass a trial.
   *
   * @param onHang told, on any thread, if a game in this process ever hangs
   * @throws UserFacingException with the reason, and then nothing is loaded
   */
  LoadedRevision load(
      Activation activation, List<Game> readers, Consumer<GameFaultException> onHang) {
    if (activation.jar().kind() == PluginKind.PACK) {
      return packs.load(activation, readers);
    }
    LoadedRevision.OfGame loaded =
        activation.trust() == GameTrust.OWN
            ? host.load(activation, onHang)
            : loadInProcess(activation);
    try {
      if (!activation.isProven()) {
        tryOut(loaded.game(), activation.mustKeepSaves());
      }
      return loaded;
    } catch (RuntimeException e) {
      loaded.unload();
      throw e;
    }
  }

  private Optional<Game> restore(Activation activation, Consumer<GameFaultException> onHang) {
    if (!activation.isProven()) {
      return Optional.empty();
    }
    return activation.trust() == GameTrust.OWN
        ? host.restore(activation, onHang)
        : processes.restore(activation);
  }

  private LoadedRevision.OfGame loadInProcess(Activation activation) {
    Game game = processes.load(activation);
    return new LoadedRevision.OfGame(activation, game, game::close);
  }

  private LoadedRevision loadTheme(Activation activation) {
    PluginInfo info = activation.jar().info();
    Bundle bundle = installer.install(activation.jar());
    return new LoadedRevision.OfTheme(
        activation,
        new InstalledTheme(
            bundle, info.id(), info.version(), info.sha256(), activation.hasShippedVersion()),
        () -> installer.uninstall(bundle));
  }

  /**
   * Any build must deal and draw. An update must also play a move, even if there is no save to try
   * it on.
   */
  private static void tryOut(Game game, boolean isUpdate) {
    try {
      Step dealt = game.runtime().deal(DealSpec.of(game.info().modes().get(0).defaults(), 1));
      if (isUpdate && !dealt.board().moves().isEmpty()) {
        game.runtime().play(dealt.state(), dealt.board().moves().get(0), true);
      }
    } catch (RefusedByGameException refused) {
      // A game may refuse its own defaults, as one that needs a typed position does.
    }
  }
}
