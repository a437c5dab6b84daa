package parlour.host.plugins;

import java.util.Optional;
import org.osgi.framework.Version;
import parlour.host.base.text.Message;

/**
 * What a bundle says of itself, and what can be proved about it.
 *
 * @param id a game's or theme's short id; the symbolic name of a library, or of a game whose code
 *     has not run yet; the file's name when nothing better is known
 * @param symbolicName the same for every version of one plug-in; empty if it has no manifest
 * @param version empty if it has no manifest
 * @param name its title
 * @param vendor who it says made it, which nothing proves; may be empty
 * @param sha256 of the jar, in lower-case hex; empty if it could not be read
 * @param signer the subject of the certificate that signed every entry; no authority vouches for it
 */
public record PluginInfo(
    String id,
    PluginKind kind,
    String symbolicName,
    String version,
    Message name,
    String vendor,
    String sha256,
    Optional<String> signer) {

  /**
   * The key shared by the versions that replace one another. A library has one for each major
   * version.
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

  /** The same, with the id and title that its code gave. */
  public PluginInfo named(String newId, Message newName) {
    return new PluginInfo(newId, kind, symbolicName, version, newName, vendor, sha256, signer);
  }
}
