package parlour.host.plugins.framework;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.osgi.framework.Bundle;
import org.osgi.framework.BundleContext;
import org.osgi.framework.BundleException;
import org.osgi.framework.hooks.resolver.ResolverHookFactory;
import org.osgi.framework.wiring.BundleRevision;
import org.osgi.framework.wiring.FrameworkWiring;
import parlour.host.base.text.MessageBundle;
import parlour.host.plugins.PluginKind;
import parlour.host.plugins.resolve.HostCapabilities;
import parlour.host.plugins.resolve.PluginCapability;
import parlour.host.plugins.store.StoredJar;
import parlour.host.runtime.GameFaultException;

/**
 * Installs and resolves plug-ins in this process's framework. None of their code runs here. Safe
 * for any thread.
 */
public final class BundleInstaller {
  private static final MessageBundle TEXTS = MessageBundle.beside(BundleInstaller.class);

  private final BundleContext context;
  private final Map<String, Object> groupsByLocation = new ConcurrentHashMap<>();
  private long copies;
  private @Nullable HostCapabilities host;

  public BundleInstaller(BundleContext context) {
    this.context = context;
    PluginResolverHook hook =
        new PluginResolverHook(bundle -> groupsByLocation.get(bundle.getLocation()));
    context.registerService(ResolverHookFactory.class, triggers -> hook, null);
  }

  /** What the host's own bundles provide. */
  public synchronized HostCapabilities host() {
    if (host == null) {
      host =
          new HostCapabilities(
              Stream.of(context.getBundles())
                  .filter(bundle -> !groupsByLocation.containsKey(bundle.getLocation()))
                  .flatMap(bundle -> Stream.ofNullable(bundle.adapt(BundleRevision.class)))
                  .flatMap(revision -> revision.getDeclaredCapabilities(null).stream())
                  .map(each -> new PluginCapability(each.getNamespace(), each.getAttributes()))
                  .toList());
    }
    return host;
  }

  /**
   * Installs a revision beside any other, with libraries of its own, and resolves it if it is a
   * game.
   *
   * @return its bundle, then those of its libraries
   * @throws UserFacingException with the reason, and then nothing is installed
   */
  public List<Bundle> install(StoredJar jar, List<StoredJar> libraries) {
    List<Bundle> bundles = new ArrayList<>();
    try {
      Object group = new Object();
      bundles.add(place(jar, group));
      libraries.forEach(library -> bundles.add(place(library, group)));
      if (jar.kind() == PluginKind.GAME
          && !context.getBundle(0).adapt(FrameworkWiring.class).resolveBundles(bundles)) {
        throw TEXTS.error("need.conflict");
      }
      return bundles;
    } catch (RuntimeException e) {
      bundles.forEach(this::uninstall);
      throw e;
    }
  }

  /**
   * Uninstalls a bundle whose code is not in use. Felix drops it by itself; a hung game could block
   * a refresh for ever, so there is never one.
   */
  public void uninstall(Bundle bundle) {
    try {
      bundle.uninstall();
    } catch (BundleException | IllegalStateException e) {
      // The framework is stopping, and takes the bundle with it.
    }
  }

  /** Whether the framework is shutting down, so that no failure is a plug-in's fault. */
  public boolean isStopping() {
    try {
      return (context.getBundle(0).getState() & (Bundle.STARTING | Bundle.ACTIVE)) == 0;
    } catch (IllegalStateException stopped) {
      return true;
    }
  }

  private synchronized Bundle place(StoredJar jar, Object group) {
    String inPlace = "reference:" + jar.copy().toFile().toURI();
    try {
      if (context.getBundle(inPlace) == null) {
        groupsByLocation.put(inPlace, group);
        return context.installBundle(inPlace);
      }
      // A location names one bundle, and a hung game's is never uninstalled.
      String copy = "plugin:" + jar.sha256() + "/" + ++copies;
      groupsByLocation.put(copy, group);
      try (InputStream in = Files.newInputStream(jar.copy())) {
        return context.installBundle(copy, in);
      }
    } catch (BundleException | IOException e) {
      String said = String.valueOf(Objects.requireNonNullElse(e.getCause(), e).getMessage());
      throw new GameFaultException(TEXTS.message("manifest", said), e.toString());
    }
  }
}
