package parlour.host.core.plugin.frame;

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
import parlour.host.core.plugin.Kind;
import parlour.host.core.plugin.store.Jar;
import parlour.host.core.text.Phrasebook;

/** Installs and resolves plug-ins in this process's framework. None of their code runs here. */
@Component(service = Bundles.class)
public final class Bundles {
  private static final Phrasebook TEXTS = Phrasebook.beside(Bundles.class);

  private final BundleContext context;
  private final Set<String> locations = ConcurrentHashMap.newKeySet();
  private final Set<Bundle> libraries = ConcurrentHashMap.newKeySet();
  private final Fence fence = new Fence(this::isPlugin, libraries::contains);
  private final AtomicLong twins = new AtomicLong();
  private @Nullable Host host;

  @Activate
  public Bundles(BundleContext context) {
    this.context = context;
    context.registerService(ResolverHookFactory.class, triggers -> fence, null);
  }

  /** The host's own bundles. */
  public synchronized Host host() {
    if (host == null) {
      host = new Host(Stream.of(context.getBundles()).filter(bundle -> !isPlugin(bundle)).toList());
    }
    return host;
  }

  /**
   * Installs a revision beside any other, and resolves it unless it is a theme.
   *
   * @throws Unresolved with the reason, and then it is not installed
   */
  public Bundle install(Jar jar) {
    Bundle bundle = place(jar);
    if (jar.facts().kind() != Kind.THEME
        && !context.getBundle(0).adapt(FrameworkWiring.class).resolveBundles(List.of(bundle))) {
      Unresolved why = whyNot(bundle);
      uninstall(bundle);
      throw why;
    }
    if (jar.facts().kind() == Kind.LIBRARY) {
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
  public boolean meets(Need need) {
    return host().meets(need)
        || libraries.stream()
            .flatMap(library -> Stream.ofNullable(library.adapt(BundleRevision.class)))
            .flatMap(library -> library.getDeclaredCapabilities(need.namespace()).stream())
            .anyMatch(capability -> need.isMetBy(capability.getAttributes()));
  }

  /** Whether the framework is on its way down, so that no failure is a plug-in's fault. */
  public boolean isStopping() {
    try {
      return (context.getBundle(0).getState() & (Bundle.STARTING | Bundle.ACTIVE)) == 0;
    } catch (IllegalStateException stopped) {
      return true;
    }
  }

  private Bundle place(Jar jar) {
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
      throw new Unresolved(TEXTS.message("manifest", said), false, e.toString());
    }
  }

  private Unresolved whyNot(Bundle bundle) {
    FrameworkWiring wiring = context.getBundle(0).adapt(FrameworkWiring.class);
    List<Need> unmet = new ArrayList<>();
    for (BundleRequirement need :
        bundle.adapt(BundleRevision.class).getDeclaredRequirements(null)) {

      List<BundleCapability> offers = new ArrayList<>(wiring.findProviders(need));
      fence.filterMatches(need, offers);
      if (offers.isEmpty()) {
        Need.declared(need.getNamespace(), need.getDirectives()).ifPresent(unmet::add);
      }
    }
    // What no library can mend comes first, so that nobody fetches one in vain.
    return unmet.stream()
        .min(Comparator.comparing(Need::isForLibrary))
        .map(need -> new Unresolved(host().explain(need), need.isForLibrary(), need.filter()))
        .orElseGet(() -> new Unresolved(TEXTS.message("need.conflict"), true, ""));
  }

  private boolean isPlugin(Bundle bundle) {
    return locations.contains(bundle.getLocation());
  }
}
