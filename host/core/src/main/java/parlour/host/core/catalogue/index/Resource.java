package parlour.host.core.catalogue.index;

import java.net.URI;
import java.util.List;
import java.util.Map;
import org.osgi.framework.Version;
import parlour.host.core.plugin.Label;
import parlour.host.core.plugin.frame.Need;
import parlour.host.core.plugin.jar.Facts;
import parlour.host.core.text.Message;

/**
 * One version of one plug-in, as a catalogue describes it.
 *
 * @param catalogue the address of that catalogue, to show
 * @param offers the packages and other capabilities that it has
 * @param needs what it cannot do without
 */
record Resource(
    Label label,
    Message about,
    long size,
    URI download,
    String catalogue,
    List<Capability> offers,
    List<Need> needs) {

  /** The version, for comparing. */
  Version release() {
    return Version.parseVersion(label.version());
  }

  /** See {@link Facts#family()}. */
  String family() {
    return Facts.family(label.kind(), label.symbolicName(), label.version());
  }

  /** Whether it has what another needs. */
  boolean meets(Need need) {
    return offers.stream()
        .anyMatch(
            offer ->
                offer.namespace().equals(need.namespace()) && need.isMetBy(offer.attributes()));
  }

  /** Something that a resource has; an attribute is a string, a version, a number or a list. */
  record Capability(String namespace, Map<String, Object> attributes) {}
}
