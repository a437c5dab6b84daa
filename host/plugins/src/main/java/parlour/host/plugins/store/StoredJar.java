package parlour.host.plugins.store;

import java.nio.file.Path;
import parlour.host.plugins.PluginInfo;
import parlour.host.plugins.jar.BundleMetadata;

/**
 * One revision of a plug-in: the host's own verified copy of it.
 *
 * @param copy where the copy is; its bytes never change
 */
public record StoredJar(Path copy, String sha256, BundleMetadata metadata) {
  /** See {@link BundleMetadata#info}. */
  public PluginInfo info() {
    return metadata.info(sha256);
  }
}
