package parlour.host.plugins.framework;

import java.util.Collection;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.osgi.framework.Bundle;
import org.osgi.framework.hooks.resolver.ResolverHook;
import org.osgi.framework.wiring.BundleCapability;
import org.osgi.framework.wiring.BundleRequirement;
import org.osgi.framework.wiring.BundleRevision;
import parlour.host.plugins.resolve.HostCapabilities;

/**
 * The second line of defence after the checks on a jar. Whatever a plug-in declares, the host never
 * wires to it, it never displaces the host as a provider, and it sees none of the host's own
 * packages.
 *
 * @param groupOf the same object for a game and its libraries, and null for the host's bundles
 */
record PluginResolverHook(Function<Bundle, @Nullable Object> groupOf) implements ResolverHook {
  @Override
  public void filterMatches(BundleRequirement requirement, Collection<BundleCapability> matches) {
    Object group = groupOf.apply(requirement.getRevision().getBundle());
    matches.removeIf(
        match ->
            groupOf(match) == null
                ? group != null && isPrivate(match)
                : !Objects.equals(group, groupOf(match)));
    if (matches.stream().anyMatch(match -> groupOf(match) == null)) {
      matches.removeIf(match -> groupOf(match) != null);
    }
  }

  @Override
  public void filterSingletonCollisions(BundleCapability one, Collection<BundleCapability> others) {
    // An update is installed beside the old version, even if it calls itself a singleton.
    if (groupOf(one) != null) {
      others.clear();
    }
  }

  @Override
  public void filterResolvable(Collection<BundleRevision> candidates) {}

  @Override
  public void end() {}

  private @Nullable Object groupOf(BundleCapability capability) {
    return groupOf.apply(capability.getRevision().getBundle());
  }

  private static boolean isPrivate(BundleCapability capability) {
    return capability.getAttributes().get(capability.getNamespace()) instanceof String name
        && HostCapabilities.isPrivate(name);
  }
}
