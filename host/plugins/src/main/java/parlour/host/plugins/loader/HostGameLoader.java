package parlour.host.plugins.loader;

import java.time.Duration;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.osgi.framework.Bundle;
import parlour.host.base.thread.DaemonThreads;
import parlour.host.plugins.PluginInfo;
import parlour.host.plugins.framework.BundleInstaller;
import parlour.host.plugins.plan.Activation;
import parlour.host.plugins.store.DescriptionCache;
import parlour.host.runtime.Game;
import parlour.host.runtime.GameFaultException;
import parlour.host.runtime.Isolation;
import parlour.host.runtime.local.GameCallExecutor;
import parlour.host.runtime.local.GameServices;
import parlour.host.runtime.stored.ActivatedGame;
import parlour.host.runtime.stored.StoredDescription;

/** Loads Parlour's own games in this process, as Declarative Services. Safe for any thread. */
final class HostGameLoader {
  /** How long unloading waits for a game to stop; it goes on stopping by itself. */
  private static final Duration STOP_TIMEOUT = Duration.ofSeconds(1);

  private final BundleInstaller installer;
  private final GameServices services;
  private final DescriptionCache descriptions;
  private final Duration callTimeout;

  HostGameLoader(
      BundleInstaller installer,
      GameServices services,
      DescriptionCache descriptions,
      Duration callTimeout) {
    this.installer = installer;
    this.services = services;
    this.descriptions = descriptions;
    this.callTimeout = callTimeout;
  }

  /**
   * The game from its shipped description, if it has one. Its bundle is installed and started at
   * the first call into it.
   */
  Optional<Game> restore(Activation activation, Consumer<GameFaultException> onHang) {
    PluginInfo info = activation.jar().info();
    Supplier<ActivatedGame> activate =
        () -> {
          LoadedRevision.OfGame loaded = load(activation, onHang);
          return new ActivatedGame(loaded.game().runtime(), loaded::unload);
        };
    return descriptions
        .shipped(info.sha256())
        .flatMap(StoredDescription::read)
        .map(
            stored ->
                stored.toGame(
                    activation.jar().copy(),
                    info.version(),
                    info.sha256(),
                    Isolation.HOST,
                    activate));
  }

  /** Installs and activates a game; {@code onHang} is told, on any thread, if it ever hangs. */
  LoadedRevision.OfGame load(Activation activation, Consumer<GameFaultException> onHang) {
    PluginInfo info = activation.jar().info();
    Bundle bundle = installer.install(activation.jar());
    GameCallExecutor executor = new GameCallExecutor(info.name().toString(), callTimeout, onHang);
    try {
      Game game = services.get(bundle, info.version(), info.sha256(), executor);
      return new LoadedRevision.OfGame(
          activation,
          game,
          () -> {
            stop(bundle, executor);
            game.close();
          });
    } catch (RuntimeException e) {
      stop(bundle, executor);
      executor.close();
      throw e;
    }
  }

  private void stop(Bundle bundle, GameCallExecutor executor) {
    Thread stopping =
        DaemonThreads.start(
            "plug-in stop",
            () -> {
              if (services.release(bundle, executor)) {
                installer.uninstall(bundle);
              }
            });
    try {
      stopping.join(STOP_TIMEOUT.toMillis());
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }
}
