package parlour.host.plugins.jar;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.osgi.framework.Version;
import parlour.host.base.text.Message;
import parlour.host.plugins.PluginInfo;
import parlour.host.plugins.PluginKind;
import parlour.host.plugins.resolve.HostCapabilities;
import parlour.host.plugins.resolve.PluginCapability;
import parlour.host.plugins.resolve.PluginRequirement;
import parlour.host.plugins.resolve.Resolvable;

/**
 * What was read from a bundle without running it. It depends on the bytes alone, so it is cached by
 * hash.
 *
 * @param name the title, by language code
 * @param java the Java release that its newest class needs, or 0 if it has none
 * @param exports the packages that it exports
 * @param providing the manifest's headers that declare capabilities
 */
public record BundleMetadata(
    PluginKind kind,
    String symbolicName,
    String version,
    Map<String, String> name,
    String vendor,
    @Nullable String signer,
    int java,
    List<String> exports,
    Map<String, String> providing,
    List<PluginRequirement> requirements)
    implements Resolvable {

  /** What a theme's symbolic name starts with. */
  public static final String THEME_PREFIX = "parlour.theme.";

  /** A pack's symbolic name is this, its file's extension, a dot and its id. */
  static final String PACK_PREFIX = "parlour.pack.";

  /** The name of a pack's file. */
  public String packFileName() {
    return providing.getOrDefault(PackFile.HEADER, "");
  }

  @Override
  public List<PluginCapability> capabilities() {
    return ManifestHeaders.capabilitiesIn(providing);
  }

  /**
   * Throws an {@link InvalidPluginException} if it would replace part of the host, or needs a newer
   * Java.
   */
  public void requireCompatibleWith(HostCapabilities host) {
    host.conflictWith(symbolicName, exports, java)
        .ifPresent(
            conflict -> {
              throw new InvalidPluginException(conflict, this);
            });
  }

  /** The version, for comparing. */
  public Version parsedVersion() {
    return Version.parseVersion(version);
  }

  /** See {@link PluginInfo#family()}. */
  public String family() {
    return PluginInfo.family(kind, symbolicName, version);
  }

  /** What can be shown of it without running any code. */
  public PluginInfo info(String sha256) {
    String id =
        kind == PluginKind.THEME || kind == PluginKind.PACK
            ? symbolicName.substring(symbolicName.lastIndexOf('.') + 1).toLowerCase(Locale.ROOT)
            : symbolicName;
    return new PluginInfo(
        id,
        kind,
        symbolicName,
        version,
        Message.translated(name),
        vendor,
        sha256,
        Optional.ofNullable(signer));
  }
}
