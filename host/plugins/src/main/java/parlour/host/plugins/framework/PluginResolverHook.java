package parlour.host.plugins.framework;

import java.util.Collection;
import java.util.function.Predicate;
import org.osgi.framework.Bundle;
import org.osgi.framework.hooks.resolver.ResolverHook;
import org.osgi.framework.wiring.BundleCapability;
import org.osgi.framework.wiring.BundleRequirement;
import org.osgi.framework.wiring.BundleRevision;
import parlour.host.plugins.resolve.HostCapabilities;

/**
 * The second line of defence after the checks on a jar. Whatever a plug-in declares, no other
 * bundle wires to it, and it sees none of the host's own packages.
 */
record PluginResolverHook(Predicate<Bundle> isPlugin) implements ResolverHook {
  @Override
  public void filterMatches(BundleRequirement requirement, Collection<BundleCapability> matches) {
    Bundle requirer = requirement.getRevision().getBundle();
    matches.removeIf(
        match ->
            isPlugin.test(provider(match))
                ? !provider(match).equals(requirer)
                : isPlugin.test(requirer) && isPrivate(match));
  }

  @Override
  public void filterSingletonCollisions(BundleCapability one, Collection<BundleCapability> others) {
    // An update is installed beside the old version, even if it calls itself a singleton.
    if (isPlugin.test(provider(one))) {
      others.clear();
    }
  }

  @Override
  public void filterResolvable(Collection<BundleRevision> candidates) {}

  @Override
  public void end() {}

  private static Bundle provider(BundleCapability capability) {
    return capability.getRevision().getBundle();
  }

  private static boolean isPrivate(BundleCapability capability) {
    return capability.getAttributes().get(capability.getNamespace()) instanceof String name
        && HostCapabilities.isPrivate(name);
  }
}
