package parlour.host.plugins.framework;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.osgi.framework.Bundle;
import org.osgi.framework.BundleContext;
import org.osgi.framework.BundleException;
import org.osgi.framework.hooks.resolver.ResolverHookFactory;
import org.osgi.framework.wiring.BundleCapability;
import org.osgi.framework.wiring.BundleRequirement;
import org.osgi.framework.wiring.BundleRevision;
import org.osgi.framework.wiring.BundleWiring;
import org.osgi.framework.wiring.FrameworkWiring;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import parlour.host.base.text.MessageBundle;
import parlour.host.plugins.PluginKind;
import parlour.host.plugins.store.StoredJar;

/** Installs and resolves plug-ins in this process's framework. None of their code runs here. */
@Component(service = BundleInstaller.class)
public final class BundleInstaller {
  private static final MessageBundle TEXTS = MessageBundle.beside(BundleInstaller.class);

  private final BundleContext context;
  private final Set<String> locations = ConcurrentHashMap.newKeySet();
  private final Set<Bundle> libraries = ConcurrentHashMap.newKeySet();
  private final PluginResolverHook hook =
      new PluginResolverHook(this::isPlugin, libraries::contains);
  private final AtomicLong twins = new AtomicLong();
  private @Nullable HostCapabilities host;

  @Activate
  public BundleInstaller(BundleContext context) {
    this.context = context;
    context.registerService(ResolverHookFactory.class, triggers -> hook, null);
  }

  /** The host's own bundles. */
  public synchronized HostCapabilities host() {
    if (host == null) {
      host =
          new HostCapabilities(
              Stream.of(context.getBundles()).filter(bundle -> !isPlugin(bundle)).toList());
    }
    return host;
  }

  /**
   * Installs a revision beside any other, and resolves it unless it is a theme.
   *
   * @throws UnresolvedBundleException with the reason, and then it is not installed
   */
  public Bundle install(StoredJar jar) {
    Bundle bundle = place(jar);
    if (jar.metadata().kind() != PluginKind.THEME
        && !context.getBundle(0).adapt(FrameworkWiring.class).resolveBundles(List.of(bundle))) {
      UnresolvedBundleException why = whyNot(bundle);
      uninstall(bundle);
      throw why;
    }
    if (jar.metadata().kind() == PluginKind.LIBRARY) {
      libraries.add(bundle);
    }
    return bundle;
  }

  /**
   * Uninstalls a bundle whose code is not in use. Felix drops it, and any library that only it
   * still used, by itself; a refresh could be wedged by a hung game, so there is never one.
   */
  public void uninstall(Bundle bundle) {
    libraries.remove(bundle);
    try {
      bundle.uninstall();
    } catch (BundleException | IllegalStateException e) {
      // The framework is stopping, and takes the bundle with it.
    }
  }

  /** The libraries that a bundle is wired to, whether or not they are still in use. */
  public List<Bundle> librariesOf(Bundle bundle) {
    BundleWiring wiring = bundle.adapt(BundleWiring.class);
    return Stream.ofNullable(wiring == null ? null : wiring.getRequiredWires(null))
        .flatMap(List::stream)
        .map(wire -> wire.getProvider().getBundle())
        .filter(provider -> isPlugin(provider) && !provider.equals(bundle))
        .toList();
  }

  /** Whether a library that a bundle is wired to has since been replaced or removed. */
  public boolean isStale(Bundle bundle) {
    return !libraries.containsAll(librariesOf(bundle));
  }

  /** Whether the host or a library in use meets a need. */
  public boolean satisfies(PluginRequirement requirement) {
    return host().satisfies(requirement)
        || libraries.stream()
            .flatMap(library -> Stream.ofNullable(library.adapt(BundleRevision.class)))
            .flatMap(library -> library.getDeclaredCapabilities(requirement.namespace()).stream())
            .anyMatch(capability -> requirement.matches(capability.getAttributes()));
  }

  /** Whether the framework is on its way down, so that no failure is a plug-in's fault. */
  public boolean isStopping() {
    try {
      return (context.getBundle(0).getState() & (Bundle.STARTING | Bundle.ACTIVE)) == 0;
    } catch (IllegalStateException stopped) {
      return true;
    }
  }

  private Bundle place(StoredJar jar) {
    String inPlace = "reference:" + jar.copy().toFile().toURI();
    try {
      if (context.getBundle(inPlace) == null) {
        locations.add(inPlace);
        return context.installBundle(inPlace);
      }
      // The same bytes a second time, as when a game is wired anew to an updated library.
      String twin = "plugin:" + jar.sha256() + "/" + twins.incrementAndGet();
      locations.add(twin);
      try (InputStream in = Files.newInputStream(jar.copy())) {
        return context.installBundle(twin, in);
      }
    } catch (BundleException | IOException e) {
      String said = String.valueOf(Objects.requireNonNullElse(e.getCause(), e).getMessage());
      throw new UnresolvedBundleException(TEXTS.message("manifest", said), false, e.toString());
    }
  }

  private UnresolvedBundleException whyNot(Bundle bundle) {
    FrameworkWiring wiring = context.getBundle(0).adapt(FrameworkWiring.class);
    List<PluginRequirement> unmet = new ArrayList<>();
    for (BundleRequirement need :
        bundle.adapt(BundleRevision.class).getDeclaredRequirements(null)) {

      List<BundleCapability> offers = new ArrayList<>(wiring.findProviders(need));
      hook.filterMatches(need, offers);
      if (offers.isEmpty()) {
        PluginRequirement.declared(need.getNamespace(), need.getDirectives()).ifPresent(unmet::add);
      }
    }
    // What no library can mend comes first, so that nobody fetches one in vain.
    return unmet.stream()
        .min(Comparator.comparing(PluginRequirement::isForLibrary))
        .map(
            requirement ->
                new UnresolvedBundleException(
                    host().explain(requirement), requirement.isForLibrary(), requirement.filter()))
        .orElseGet(() -> new UnresolvedBundleException(TEXTS.message("need.conflict"), true, ""));
  }

  private boolean isPlugin(Bundle bundle) {
    return locations.contains(bundle.getLocation());
  }
}
