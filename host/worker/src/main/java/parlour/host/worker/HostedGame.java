package parlour.host.worker;

import static java.util.Objects.requireNonNull;

import java.io.File;
import java.lang.ref.WeakReference;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;
import org.osgi.framework.Bundle;
import org.osgi.framework.BundleContext;
import org.osgi.framework.BundleException;
import org.osgi.framework.wiring.BundleWiring;
import org.osgi.framework.wiring.FrameworkWiring;
import parlour.host.base.text.MessageBundle;
import parlour.host.runtime.Game;
import parlour.host.runtime.GameFaultException;
import parlour.host.runtime.local.GameCallExecutor;
import parlour.host.runtime.local.GameServices;
import parlour.host.runtime.local.LocalRuntime;
import parlour.host.runtime.wire.Request;

/** The one game of this process, and its libraries, in this process's framework. */
final class HostedGame {
  private static final MessageBundle TEXTS = MessageBundle.beside(HostedGame.class);
  private static final int MAX_COLLECTIONS = 40;

  private final BundleContext context;
  private final GameServices services;
  private final List<Bundle> bundles = new CopyOnWriteArrayList<>();
  private volatile String name = "";
  private volatile @Nullable Game game;

  HostedGame(BundleContext context, GameServices services) {
    this.context = context;
    this.services = services;
  }

  /** Installs all the bundles before starting the game, so that they resolve together. */
  Game load(Request.Load request) {
    name = request.name();
    try {
      for (String jar : request.jars()) {
        bundles.add(context.installBundle("reference:" + new File(jar).toURI()));
      }
    } catch (BundleException e) {
      throw new GameFaultException(
          TEXTS.message("not-installed", String.valueOf(e.getMessage())), e.toString());
    }
    GameCallExecutor executor = new GameCallExecutor(name, request.callTimeout(), fault -> {});
    executor.setContextClassLoader(new BundlesClassLoader(bundles));
    Game loaded = services.get(bundles.get(0), request.version(), request.fingerprint(), executor);
    game = loaded;
    return loaded;
  }

  String name() {
    return name;
  }

  Game get() {
    return requireNonNull(game, "no game is loaded");
  }

  /** Libraries go too, since what they cache of the game's classes would end with the process. */
  boolean unloadAndCollect() {
    WeakReference<ClassLoader> loader =
        new WeakReference<>(bundles.get(0).adapt(BundleWiring.class).getClassLoader());
    services.release(bundles.get(0), LocalRuntime.of(get()).executor());
    get().close();
    try {
      for (Bundle bundle : bundles) {
        bundle.uninstall();
      }
    } catch (BundleException e) {
      throw new IllegalStateException(e);
    }
    context.getBundle(0).adapt(FrameworkWiring.class).refreshBundles(null);
    bundles.clear();
    displaceLastLinkedRecord();
    for (int tries = 0; tries < MAX_COLLECTIONS && !loader.refersTo(null); tries++) {
      // The executor, the framework and a compilation under way take a moment to let go.
      LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(10L * tries));
      System.gc();
    }
    return loader.refersTo(null);
  }

  /**
   * Java 17 holds on to a component's type from the last record whose generated methods it linked
   * (JDK-8078641). Linking another record's leaves none of the game's types there.
   */
  private void displaceLastLinkedRecord() {
    record Last(HostedGame component) {}
    int unused =
        Objects.hash(
            new Last(this), new Last(this).equals(new Last(this)), new Last(this).toString());
  }
}
