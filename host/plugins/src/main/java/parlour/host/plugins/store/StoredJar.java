package parlour.host.plugins.store;

import java.nio.file.Path;
import java.util.List;
import parlour.host.plugins.PluginInfo;
import parlour.host.plugins.PluginKind;
import parlour.host.plugins.jar.BundleMetadata;
import parlour.host.plugins.resolve.PluginCapability;
import parlour.host.plugins.resolve.PluginRequirement;
import parlour.host.plugins.resolve.Resolvable;

/**
 * One revision of a plug-in: the host's own verified copy of it.
 *
 * @param copy where the copy is; its bytes never change
 */
public record StoredJar(Path copy, String sha256, BundleMetadata metadata) implements Resolvable {
  /** See {@link BundleMetadata#info}. */
  public PluginInfo info() {
    return metadata.info(sha256);
  }

  /** The hashes of some revisions, in their order. */
  public static List<String> hashesOf(List<StoredJar> jars) {
    return jars.stream().map(StoredJar::sha256).toList();
  }

  /** What it is. */
  public PluginKind kind() {
    return metadata.kind();
  }

  @Override
  public List<PluginRequirement> requirements() {
    return metadata.requirements();
  }

  @Override
  public List<PluginCapability> capabilities() {
    return metadata.capabilities();
  }
}
