package parlour.host.plugins.framework;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.osgi.framework.Bundle;
import org.osgi.framework.Version;
import org.osgi.framework.wiring.BundleCapability;
import org.osgi.framework.wiring.BundleRevision;
import parlour.host.base.text.Message;
import parlour.host.base.text.MessageBundle;
import parlour.host.plugins.jar.BundleMetadata;
import parlour.host.plugins.jar.InvalidPluginException;

/** What belongs to Parlour and its framework, and so what a plug-in may use and may not claim. */
public final class HostCapabilities {
  static final String API = "parlour.api";

  private static final MessageBundle TEXTS = MessageBundle.beside(HostCapabilities.class);

  /** There in some processes and not in others, and no part of the contract. */
  private static final List<String> PRIVATE = List.of("parlour.host", "javafx", "picocli");

  private static final List<String> SHARED =
      List.of(API, "java", "org.osgi", "org.apache.felix", "com.google.gson", "system.bundle");

  private final Map<String, List<BundleCapability>> capabilities = new HashMap<>();
  private final Set<String> names = new HashSet<>();
  private Version api = Version.emptyVersion;

  /** Takes stock of these bundles. */
  HostCapabilities(List<Bundle> bundles) {
    for (Bundle bundle : bundles) {
      names.add(bundle.getSymbolicName());
      for (BundleCapability capability : capabilitiesOf(bundle)) {
        capabilities
            .computeIfAbsent(capability.getNamespace(), n -> new ArrayList<>())
            .add(capability);
        if (capability.getAttributes().get(PluginRequirement.PACKAGE) instanceof String exported) {
          names.add(exported);
          if (exported.equals(API)
              && capability.getAttributes().get("version") instanceof Version v
              && v.compareTo(api) > 0) {
            api = v;
          }
        }
      }
    }
  }

  /**
   * Throws a {@link InvalidPluginException} for a bundle that would take over part of the host, or
   * cannot run.
   */
  public void requireCompatible(BundleMetadata metadata) {
    if (owns(metadata.symbolicName())) {
      throw new InvalidPluginException(
          TEXTS.message("claims.name", metadata.symbolicName()), metadata);
    }
    for (String exported : metadata.exports()) {
      if (owns(exported)) {
        throw new InvalidPluginException(TEXTS.message("claims.package", exported), metadata);
      }
    }
    if (metadata.java() > Runtime.version().feature()) {
      throw new InvalidPluginException(PluginRequirement.java(metadata.java()), metadata);
    }
  }

  /** Whether the host itself meets a need. */
  public boolean satisfies(PluginRequirement requirement) {
    return !isPrivate(requirement.name())
        && capabilities.getOrDefault(requirement.namespace(), List.of()).stream()
            .anyMatch(capability -> requirement.matches(capability.getAttributes()));
  }

  /** Says that a need is not met. */
  public Message explain(PluginRequirement requirement) {
    return requirement.explain(api);
  }

  static boolean isPrivate(String name) {
    return isUnder(PRIVATE, name);
  }

  static boolean isReserved(String name) {
    return isPrivate(name) || isUnder(SHARED, name);
  }

  private boolean owns(String name) {
    return isReserved(name) || names.contains(name);
  }

  private static List<BundleCapability> capabilitiesOf(Bundle bundle) {
    BundleRevision revision = bundle.adapt(BundleRevision.class);
    return revision == null ? List.of() : revision.getDeclaredCapabilities(null);
  }

  private static boolean isUnder(List<String> roots, String name) {
    for (String root : roots) {
      if (name.startsWith(root)
          && (name.length() == root.length() || name.charAt(root.length()) == '.')) {
        return true;
      }
    }
    return false;
  }
}
