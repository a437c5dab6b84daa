package parlour.host.plugins.loader;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.osgi.framework.Bundle;
import parlour.host.base.thread.DaemonThreads;
import parlour.host.plugins.PluginInfo;
import parlour.host.plugins.PluginKind;
import parlour.host.plugins.ThemeBundle;
import parlour.host.plugins.framework.BundleInstaller;
import parlour.host.plugins.plan.Activation;
import parlour.host.plugins.store.StoredJar;
import parlour.host.runtime.DealSpec;
import parlour.host.runtime.Game;
import parlour.host.runtime.GameFaultException;
import parlour.host.runtime.RefusedByGameException;
import parlour.host.runtime.Witness;
import parlour.host.runtime.local.GameCallExecutor;
import parlour.host.runtime.local.GameServices;

/** Loads single revisions, and knows nothing of which ones should be. Safe for any thread. */
final class RevisionLoader {
  /** How long unloading waits for a game to stop; it goes on stopping by itself. */
  private static final Duration STOP_TIMEOUT = Duration.ofSeconds(1);

  private final BundleInstaller installer;
  private final GameServices services;
  private final Duration callTimeout;

  RevisionLoader(BundleInstaller installer, GameServices services, Duration callTimeout) {
    this.installer = installer;
    this.services = services;
    this.callTimeout = callTimeout;
  }

  /** Whether loading it calls a game, and so may take long. */
  boolean runsCodeToLoad(Activation activation) {
    return activation.jar().kind() == PluginKind.GAME;
  }

  /**
   * Loads a revision beside any other. A game that is not proven deals and draws once.
   *
   * @param onHang told, on any thread, if the game ever hangs
   * @throws UserFacingException with the reason, and then nothing is loaded
   */
  LoadedRevision load(Activation activation, Consumer<GameFaultException> onHang) {
    StoredJar jar = activation.jar();
    PluginInfo info = jar.info();
    if (jar.kind() == PluginKind.LIBRARY) {
      return new LoadedRevision(activation, info, Optional.empty(), Optional.empty(), () -> {});
    }
    List<Bundle> bundles = installer.install(jar, activation.libraries());
    Bundle bundle = bundles.get(0);
    if (jar.kind() == PluginKind.THEME) {
      ThemeBundle theme =
          new InstalledTheme(
              bundle, info.id(), info.version(), info.sha256(), activation.hasShippedVersion());
      return new LoadedRevision(
          activation,
          info,
          Optional.empty(),
          Optional.of(theme),
          () -> installer.uninstall(bundle));
    }
    GameCallExecutor executor =
        new GameCallExecutor(
            info.name().toString(),
            callTimeout,
            new Witness() {
              @Override
              public void hung(GameFaultException fault) {
                onHang.accept(fault);
              }
            });
    try {
      Game game = services.get(bundle, info.version(), info.sha256(), executor);
      if (!activation.isProven()) {
        tryDeal(game);
      }
      return new LoadedRevision(
          activation,
          info.named(game.id(), game.name()),
          Optional.of(game),
          Optional.empty(),
          () -> {
            stop(bundles, executor);
            game.close();
          });
    } catch (RuntimeException e) {
      stop(bundles, executor);
      executor.close();
      throw e;
    }
  }

  boolean isStopping() {
    return installer.isStopping();
  }

  private static void tryDeal(Game game) {
    try {
      game.runtime().deal(DealSpec.of(game.info().modes().get(0).defaults(), 1));
    } catch (RefusedByGameException refused) {
      // A game may refuse its own defaults, as one that needs a typed position does.
    }
  }

  private void stop(List<Bundle> bundles, GameCallExecutor executor) {
    Thread stopping =
        DaemonThreads.start(
            "plug-in stop",
            () -> {
              if (services.release(bundles.get(0), executor)) {
                bundles.forEach(installer::uninstall);
              }
            });
    try {
      stopping.join(STOP_TIMEOUT.toMillis());
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }
}
