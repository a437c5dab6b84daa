package parlour.host.core.plugin.loader;

import java.time.Duration;
import java.util.function.Consumer;
import org.osgi.framework.Bundle;
import parlour.host.core.game.Call;
import parlour.host.core.game.GameFault;
import parlour.host.core.game.Guard;
import parlour.host.core.game.Witness;
import parlour.host.core.plugin.Kind;
import parlour.host.core.plugin.blame.BlackBox;
import parlour.host.core.plugin.frame.Bundles;
import parlour.host.core.plugin.frame.GameServices;
import parlour.host.core.plugin.store.Jar;
import parlour.host.core.text.Refusal;

/** Loads and unloads single revisions. It knows nothing of which ones should be. */
final class Dock {
  /** How long the loader waits for a game to stop; it goes on stopping by itself. */
  private static final Duration FAREWELL = Duration.ofSeconds(1);

  private final Bundles bundles;
  private final GameServices services;
  private final BlackBox blackBox;
  private final Duration patience;

  Dock(Bundles bundles, GameServices services, BlackBox blackBox, Duration patience) {
    this.bundles = bundles;
    this.services = services;
    this.blackBox = blackBox;
    this.patience = patience;
  }

  /**
   * Installs a revision beside any other, and gets its game if it has one.
   *
   * @param name what to call a game in its faults
   * @param onHang told, on any thread, if the game ever hangs
   * @throws Refusal with the reason, and then it is unloaded
   */
  Loaded load(Jar jar, String name, Consumer<GameFault> onHang) {
    Bundle bundle = bundles.install(jar);
    if (jar.facts().kind() != Kind.GAME) {
      return new Loaded.Inert(jar, bundle);
    }
    Witness trace =
        blackBox.follow(jar, jar.facts().armed() || !bundles.librariesOf(bundle).isEmpty());
    return start(jar, bundle, new Guard(name, patience, new Relay(trace, onHang)), trace);
  }

  /** Loads a game that nothing is recorded about. */
  Loaded.LoadedGame loadOnTrial(Jar jar) {
    Guard guard = new Guard(jar.label().name().toString(), patience, Witness.NONE);
    return start(jar, bundles.install(jar), guard, Witness.NONE);
  }

  void unload(Loaded loaded) {
    if (loaded instanceof Loaded.LoadedGame game) {
      stop(game.bundle(), game.game().guard(), game.witness());
      game.game().close();
    } else {
      bundles.uninstall(loaded.bundle());
    }
  }

  private Loaded.LoadedGame start(Jar jar, Bundle bundle, Guard guard, Witness trace) {
    try {
      return new Loaded.LoadedGame(jar, bundle, services.get(bundle, jar, guard), trace);
    } catch (RuntimeException e) {
      stop(bundle, guard, trace);
      guard.close();
      throw e;
    }
  }

  private void stop(Bundle bundle, Guard guard, Witness trace) {
    Thread stopping =
        new Thread(
            () -> {
              if (services.giveBack(bundle, guard)) {
                bundles.uninstall(bundle);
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
  private record Relay(Witness trace, Consumer<GameFault> onHang) implements Witness {
    @Override
    public void entering(Call call) {
      trace.entering(call);
    }

    @Override
    public void left(Call call) {
      trace.left(call);
    }

    @Override
    public void overdue(Call call) {
      trace.overdue(call);
    }

    @Override
    public void hung(GameFault fault) {
      trace.hung(fault);
      onHang.accept(fault);
    }
  }
}
