package parlour.host.catalogue.index;

import java.net.URI;
import java.util.List;
import java.util.Map;
import org.osgi.framework.Version;
import parlour.host.base.text.Message;
import parlour.host.plugins.PluginInfo;
import parlour.host.plugins.framework.PluginRequirement;
import parlour.host.plugins.jar.BundleMetadata;

/**
 * One version of one plug-in, as a catalogue describes it.
 *
 * @param catalogue the address of that catalogue, to show
 * @param capabilities the packages and other capabilities that it has
 * @param requirements what it cannot do without
 */
record IndexEntry(
    PluginInfo info,
    Message about,
    long size,
    URI download,
    String catalogue,
    List<Capability> capabilities,
    List<PluginRequirement> requirements) {

  /** The version, for comparing. */
  Version parsedVersion() {
    return Version.parseVersion(info.version());
  }

  /** See {@link BundleMetadata#family()}. */
  String family() {
    return BundleMetadata.family(info.kind(), info.symbolicName(), info.version());
  }

  /** Whether it has what another needs. */
  boolean satisfies(PluginRequirement requirement) {
    return capabilities.stream()
        .anyMatch(
            offer ->
                offer.namespace().equals(requirement.namespace())
                    && requirement.matches(offer.attributes()));
  }

  /** Something that a resource has; an attribute is a string, a version, a number or a list. */
  record Capability(String namespace, Map<String, Object> attributes) {}
}
