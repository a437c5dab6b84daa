package parlour.host.catalogue.index;

import java.net.URI;
import java.util.List;
import org.osgi.framework.Version;
import parlour.host.base.text.Message;
import parlour.host.plugins.PluginInfo;
import parlour.host.plugins.resolve.PluginCapability;
import parlour.host.plugins.resolve.PluginRequirement;
import parlour.host.plugins.resolve.Resolvable;

/**
 * One version of one plug-in, as a catalogue describes it.
 *
 * @param game for a pack, the id of its game, or the empty string
 * @param fileName for a pack, the name of its file
 * @param sources where it can be downloaded, in the order to try; never empty
 * @param catalogue the address of that catalogue, to show
 * @param requirements the mandatory ones that it does not satisfy itself
 */
record IndexEntry(
    PluginInfo info,
    Message about,
    long size,
    String game,
    String fileName,
    List<Source> sources,
    String catalogue,
    List<PluginCapability> capabilities,
    List<PluginRequirement> requirements)
    implements Resolvable {

  /** The version, for comparing. */
  Version parsedVersion() {
    return Version.parseVersion(info.version());
  }

  /** An address, and the hash that the file there must have. */
  record Source(URI address, String sha256) {}
}
