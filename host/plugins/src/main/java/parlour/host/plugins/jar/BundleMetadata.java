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

/**
 * What reading a bundle showed. It depends on the bytes alone, so it can be remembered by hash.
 *
 * @param name the title, by language code
 * @param java the Java release that its newest class needs, or 0 if it has none
 * @param exports the packages that it exports
 * @param armed whether its code has a way to end the process without the shutdown hooks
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
    boolean armed) {
  /** What a theme's symbolic name starts with. */
  public static final String THEME_PREFIX = "parlour.theme.";

  /** The version, for comparing. */
  public Version parsedVersion() {
    return Version.parseVersion(version);
  }

  /**
   * Names the versions that replace one another. A library's major versions do not, since one game
   * may need the first and another the second.
   */
  public String family() {
    return family(kind, symbolicName, version);
  }

  /** The {@linkplain #family() family} of a bundle. */
  public static String family(PluginKind kind, String symbolicName, String version) {
    return kind == PluginKind.LIBRARY
        ? symbolicName + "/" + Version.parseVersion(version).getMajor()
        : symbolicName;
  }

  /** The label, as far as it is known without running any code. */
  public PluginInfo info(String sha256) {
    String id =
        kind == PluginKind.THEME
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
