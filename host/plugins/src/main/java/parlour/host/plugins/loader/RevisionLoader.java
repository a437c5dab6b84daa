package parlour.host.plugins.loader;

import java.time.Duration;
import java.util.function.Consumer;
import org.osgi.framework.Bundle;
import parlour.host.base.text.UserFacingException;
import parlour.host.plugins.PluginKind;
import parlour.host.plugins.blame.BlackBox;
import parlour.host.plugins.framework.BundleInstaller;
import parlour.host.plugins.store.StoredJar;
import parlour.host.runtime.GameCall;
import parlour.host.runtime.GameFaultException;
import parlour.host.runtime.Witness;
import parlour.host.runtime.local.GameCallExecutor;
import parlour.host.runtime.local.GameServices;
import parlour.host.runtime.local.LocalRuntime;

/** Loads and unloads single revisions. It knows nothing of which ones should be. */
final class RevisionLoader {
  /** How long the loader waits for a game to stop; it goes on stopping by itself. */
  private static final Duration FAREWELL = Duration.ofSeconds(1);

  private final BundleInstaller installer;
  private final GameServices services;
  private final BlackBox blackBox;
  private final Duration patience;

  RevisionLoader(
      BundleInstaller installer, GameServices services, BlackBox blackBox, Duration patience) {
    this.installer = installer;
    this.services = services;
    this.blackBox = blackBox;
    this.patience = patience;
  }

  /**
   * Installs a revision beside any other, and gets its game if it has one.
   *
   * @param name what to call a game in its faults
   * @param onHang told, on any thread, if the game ever hangs
   * @throws UserFacingException with the reason, and then it is unloaded
   */
  LoadedRevision load(StoredJar jar, String name, Consumer<GameFaultException> onHang) {
    Bundle bundle = installer.install(jar);
    if (jar.metadata().kind() != PluginKind.GAME) {
      return new LoadedRevision.Inert(jar, bundle);
    }
    Witness trace =
        blackBox.follow(jar, jar.metadata().armed() || !installer.librariesOf(bundle).isEmpty());
    return start(
        jar, bundle, new GameCallExecutor(name, patience, new Relay(trace, onHang)), trace);
  }

  /** Loads a game that nothing is recorded about. */
  LoadedRevision.LoadedGame loadOnTrial(StoredJar jar) {
    GameCallExecutor executor =
        new GameCallExecutor(jar.info().name().toString(), patience, Witness.NONE);
    return start(jar, installer.install(jar), executor, Witness.NONE);
  }

  void unload(LoadedRevision loaded) {
    if (loaded instanceof LoadedRevision.LoadedGame game) {
      stop(game.bundle(), LocalRuntime.of(game.game()).executor(), game.witness());
      game.game().close();
    } else {
      installer.uninstall(loaded.bundle());
    }
  }

  private LoadedRevision.LoadedGame start(
      StoredJar jar, Bundle bundle, GameCallExecutor executor, Witness trace) {
    try {
      return new LoadedRevision.LoadedGame(
          jar,
          bundle,
          services.get(bundle, jar.metadata().version(), jar.sha256(), executor),
          trace);
    } catch (RuntimeException e) {
      stop(bundle, executor, trace);
      executor.close();
      throw e;
    }
  }

  private void stop(Bundle bundle, GameCallExecutor executor, Witness trace) {
    Thread stopping =
        new Thread(
            () -> {
              if (services.release(bundle, executor)) {
                installer.uninstall(bundle);
                blackBox.forget(trace);
              }
            },
            "plug-ins farewell");
    stopping.setDaemon(true);
    stopping.start();
    try {
      stopping.join(FAREWELL.toMillis());
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  /** Passes on what a guard sees, and reports a hang. */
  private record Relay(Witness trace, Consumer<GameFaultException> onHang) implements Witness {
    @Override
    public void entering(GameCall call) {
      trace.entering(call);
    }

    @Override
    public void left(GameCall call) {
      trace.left(call);
    }

    @Override
    public void hung(GameFaultException fault) {
      trace.hung(fault);
      onHang.accept(fault);
    }
  }
}
