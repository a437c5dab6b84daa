package parlour.host.plugins.framework;

import java.util.Collection;
import java.util.function.Predicate;
import org.osgi.framework.Bundle;
import org.osgi.framework.hooks.resolver.ResolverHook;
import org.osgi.framework.wiring.BundleCapability;
import org.osgi.framework.wiring.BundleRequirement;
import org.osgi.framework.wiring.BundleRevision;

/**
 * The backstop behind the checks on a jar. Whatever a plug-in declares, the host never wires to it,
 * it never displaces the host as a provider, and it sees none of the host's own packages.
 *
 * @param isPlugin whether the loader installed a bundle
 * @param isLibrary whether a bundle is a library in use, and so may serve other plug-ins
 */
record PluginResolverHook(Predicate<Bundle> isPlugin, Predicate<Bundle> isLibrary)
    implements ResolverHook {
  @Override
  public void filterMatches(BundleRequirement need, Collection<BundleCapability> offers) {
    Bundle asker = need.getRevision().getBundle();
    if (!isPlugin.test(asker)) {
      offers.removeIf(offer -> isPlugin.test(provider(offer)));
      return;
    }
    offers.removeIf(offer -> !isPlugin.test(provider(offer)) && isPrivate(offer));
    boolean hostOffers = offers.stream().anyMatch(offer -> !isPlugin.test(provider(offer)));
    // A library that imports what it exports would otherwise run its predecessor's code.
    boolean ownOffer = offers.stream().anyMatch(offer -> provider(offer).equals(asker));
    offers.removeIf(
        offer -> {
          Bundle provider = provider(offer);
          boolean allowed = ownOffer ? provider.equals(asker) : isLibrary.test(provider);
          return isPlugin.test(provider) && (hostOffers || !allowed);
        });
  }

  @Override
  public void filterSingletonCollisions(BundleCapability one, Collection<BundleCapability> rivals) {
    // An update is installed beside the old version, even if it calls itself a singleton.
    if (isPlugin.test(provider(one))) {
      rivals.clear();
    }
  }

  @Override
  public void filterResolvable(Collection<BundleRevision> candidates) {}

  @Override
  public void end() {}

  private static boolean isPrivate(BundleCapability offer) {
    return offer.getAttributes().get(offer.getNamespace()) instanceof String name
        && HostCapabilities.isPrivate(name);
  }

  private static Bundle provider(BundleCapability offer) {
    return offer.getRevision().getBundle();
  }
}
