package parlour.host.plugins.framework;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.osgi.framework.Bundle;
import org.osgi.framework.BundleContext;
import org.osgi.framework.BundleException;
import org.osgi.framework.hooks.resolver.ResolverHookFactory;
import org.osgi.framework.wiring.BundleRevision;
import parlour.host.base.text.MessageBundle;
import parlour.host.plugins.resolve.HostCapabilities;
import parlour.host.plugins.resolve.PluginCapability;
import parlour.host.plugins.store.StoredJar;
import parlour.host.runtime.GameFaultException;

/**
 * Installs themes and Parlour's own games in this process's framework. None of their code runs
 * here. Safe for any thread.
 */
public final class BundleInstaller {
  private static final MessageBundle TEXTS = MessageBundle.beside(BundleInstaller.class);

  private final BundleContext context;
  private final Set<String> locations = ConcurrentHashMap.newKeySet();
  private long copies;
  private @Nullable HostCapabilities host;

  public BundleInstaller(BundleContext context) {
    this.context = context;
    PluginResolverHook hook = new PluginResolverHook(this::isPlugin);
    context.registerService(ResolverHookFactory.class, triggers -> hook, null);
  }

  /** What the host's own bundles provide. */
  public synchronized HostCapabilities host() {
    if (host == null) {
      host =
          new HostCapabilities(
              Stream.of(context.getBundles())
                  .filter(bundle -> !isPlugin(bundle))
                  .flatMap(bundle -> Stream.ofNullable(bundle.adapt(BundleRevision.class)))
                  .flatMap(revision -> revision.getDeclaredCapabilities(null).stream())
                  .map(each -> new PluginCapability(each.getNamespace(), each.getAttributes()))
                  .toList());
    }
    return host;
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

  private boolean isPlugin(Bundle bundle) {
    return locations.contains(bundle.getLocation());
  }

  /** Installs a revision beside any other. */
  public synchronized Bundle install(StoredJar jar) {
    String inPlace = "reference:" + jar.copy().toFile().toURI();
    try {
      if (context.getBundle(inPlace) == null) {
        locations.add(inPlace);
        return context.installBundle(inPlace);
      }
      // A location names one bundle, and a hung game's is never uninstalled.
      String copy = "plugin:" + jar.sha256() + "/" + ++copies;
      locations.add(copy);
      try (InputStream in = Files.newInputStream(jar.copy())) {
        return context.installBundle(copy, in);
      }
    } catch (BundleException | IOException e) {
      String said = String.valueOf(Objects.requireNonNullElse(e.getCause(), e).getMessage());
      throw new GameFaultException(TEXTS.message("manifest", said), e.toString());
    }
  }
}
