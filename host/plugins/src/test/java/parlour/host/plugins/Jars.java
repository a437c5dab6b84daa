package parlour.host.plugins;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.osgi.framework.VersionRange;
import parlour.host.plugins.jar.BundleMetadata;
import parlour.host.plugins.jar.PackFile;
import parlour.host.plugins.jar.Sha256;
import parlour.host.plugins.resolve.PluginRequirement;
import parlour.host.plugins.store.StoredJar;

/** Stored jars for tests that read no file. The same arguments give the same hash. */
public final class Jars {
  private Jars() {}

  /** A game; each import is a package, or a package and a range, as in {@code dice [1,2)}. */
  public static StoredJar game(String name, String version, String... imports) {
    return jar(PluginKind.GAME, name, version, imports);
  }

  /** A library that exports the package of its own name. */
  public static StoredJar library(String name, String version, String... imports) {
    return jar(PluginKind.LIBRARY, name, version, imports);
  }

  public static StoredJar theme(String name, String version) {
    return jar(PluginKind.THEME, name, version);
  }

  public static StoredJar pack(String fileName) {
    String sha256 = Sha256.of(fileName.getBytes(UTF_8));
    return new StoredJar(Path.of(sha256), sha256, new PackFile(fileName, new byte[1]).metadata());
  }

  private static StoredJar jar(PluginKind kind, String name, String version, String... imports) {
    Map<String, String> providing =
        new HashMap<>(Map.of("Bundle-SymbolicName", name, "Bundle-Version", version));
    if (kind == PluginKind.LIBRARY) {
      providing.put("Export-Package", name + ";version=" + version);
    }
    String sha256 = Sha256.of((kind + name + version + List.of(imports)).getBytes(UTF_8));
    return new StoredJar(
        Path.of(sha256),
        sha256,
        new BundleMetadata(
            kind,
            name,
            version,
            Map.of("en", name),
            "",
            null,
            17,
            List.of(),
            providing,
            Stream.of(imports).map(Jars::requirement).toList()));
  }

  private static PluginRequirement requirement(String clause) {
    String[] parts = (clause + " 0").split(" ", -1);
    return new PluginRequirement(
        PluginRequirement.PACKAGE,
        "(&(osgi.wiring.package="
            + parts[0]
            + ")"
            + new VersionRange(parts[1]).toFilterString("version")
            + ")",
        false);
  }
}
