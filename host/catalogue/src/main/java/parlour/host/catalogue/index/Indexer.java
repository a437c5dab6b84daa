package parlour.host.catalogue.index;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.net.URI;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.logging.Logger;
import org.osgi.framework.Constants;
import org.osgi.framework.Version;
import org.osgi.framework.VersionRange;
import parlour.host.base.text.Language;
import parlour.host.base.text.MessageBundle;
import parlour.host.base.text.UserFacingException;
import parlour.host.plugins.PluginKind;
import parlour.host.plugins.framework.PluginRequirement;
import parlour.host.plugins.jar.BoundedJarFile;
import parlour.host.plugins.jar.BundleMetadata;
import parlour.host.plugins.jar.JarInspector;
import parlour.host.plugins.jar.ManifestHeaders;
import parlour.host.plugins.jar.Sha256;
import parlour.host.plugins.store.PluginFolder;
import parlour.host.plugins.store.TempFiles;

/**
 * Writes the index of a folder of plug-ins, without running any of them. A game's short id is known
 * only to its code, so its file's name stands for it: {@code snake.jar} or {@code snake-1.2.jar}.
 */
public final class Indexer {
  private final StringBuilder xml = new StringBuilder();

  private Indexer() {}

  /** Writes {@code index.xml} into the folder that is named, as the build does for the examples. */
  public static void main(String[] arguments) throws IOException {
    Path folder = Path.of(arguments[0]);
    Files.write(folder.resolve(CatalogueIndex.FILE), indexOf(folder));
  }

  /** The index of the sound jars in a folder. */
  public static byte[] indexOf(Path folder) {
    StringBuilder index = new StringBuilder("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n");
    index.append("<repository xmlns=\"http://www.osgi.org/xmlns/repository/v1.0.0\">\n");
    for (Path file : TempFiles.filesIn(folder)) {
      try {
        if (PluginFolder.isJar(file) && Files.isRegularFile(file)) {
          index.append(new Indexer().resource(file));
        }
      } catch (IOException
          | UserFacingException
          | IllegalArgumentException
          | URISyntaxException unusable) {
        Logger.getLogger("parlour")
            .warning("Left out of the catalogue: " + file + ": " + unusable.getMessage());
      }
    }
    return index.append("</repository>\n").toString().getBytes(UTF_8);
  }

  private String resource(Path file) throws IOException, URISyntaxException {
    BundleMetadata metadata = JarInspector.inspect(file);
    String name = file.getFileName().toString();
    xml.append("  <resource>\n");
    capability(
        CatalogueIndex.IDENTITY,
        Map.of(
            CatalogueIndex.IDENTITY,
            metadata.symbolicName(),
            "version",
            metadata.parsedVersion(),
            "type",
            "osgi.bundle"));
    capability(
        CatalogueIndex.CONTENT,
        Map.of(
            CatalogueIndex.CONTENT,
            Sha256.of(file),
            "url",
            new URI(null, null, "./" + name, null).toASCIIString(),
            "size",
            Files.size(file),
            "mime",
            "application/vnd.osgi.bundle"));
    capability(
        PluginRequirement.BUNDLE,
        Map.of(
            PluginRequirement.BUNDLE,
            metadata.symbolicName(),
            "bundle-version",
            metadata.parsedVersion()));
    try (BoundedJarFile boundedJarFile = BoundedJarFile.open(file)) {
      capability(CatalogueIndex.CARD, card(name, metadata, boundedJarFile));
      ManifestHeaders headers = boundedJarFile.headers();
      headers
          .clauses(Constants.EXPORT_PACKAGE)
          .forEach(
              (exported, parameters) ->
                  capability(
                      PluginRequirement.PACKAGE,
                      Map.of(
                          PluginRequirement.PACKAGE,
                          exported,
                          "version",
                          Version.parseVersion(parameters.get("version")))));
      headers
          .clauses(Constants.IMPORT_PACKAGE)
          .forEach(
              (imported, parameters) ->
                  requirement(PluginRequirement.PACKAGE, imported, "version", parameters));
      headers
          .clauses(Constants.REQUIRE_BUNDLE)
          .forEach(
              (bundle, parameters) ->
                  requirement(PluginRequirement.BUNDLE, bundle, "bundle-version", parameters));
    }
    return xml.append("  </resource>\n").toString();
  }

  private static Map<String, Object> card(
      String fileName, BundleMetadata metadata, BoundedJarFile boundedJarFile) {
    Map<String, Object> card = new HashMap<>();
    String stem = fileName.toLowerCase(Locale.ROOT).replaceAll("(-\\d+\\.\\d.*)?\\.jar$", "");
    card.put("id", metadata.kind() == PluginKind.GAME ? stem : metadata.info("").id());
    card.put("kind", metadata.kind().word());
    card.put("vendor", metadata.vendor());
    metadata.name().forEach((code, title) -> card.put("name." + code, title));
    MessageBundle texts = boundedJarFile.gameTexts();
    for (Language language : Language.values()) {
      for (String key : List.of("name", "about")) {
        texts
            .find(key)
            .ifPresent(words -> card.put(key + "." + language.code(), words.in(language)));
      }
    }
    return card;
  }

  private void capability(String namespace, Map<String, Object> attributes) {
    xml.append("    <capability namespace=\"").append(namespace).append("\">\n");
    new TreeMap<>(attributes)
        .forEach(
            (name, value) ->
                line(
                    "attribute",
                    name,
                    value.toString(),
                    value instanceof String
                        ? ""
                        : " type=\"" + value.getClass().getSimpleName() + "\""));
    xml.append("    </capability>\n");
  }

  private void requirement(
      String namespace, String name, String versionKey, Map<String, String> parameters) {
    if (!"optional".equals(parameters.get("resolution:"))) {
      String range =
          VersionRange.valueOf(parameters.getOrDefault(versionKey, "0")).toFilterString(versionKey);
      xml.append("    <requirement namespace=\"").append(namespace).append("\">\n");
      line("directive", "filter", "(&(" + namespace + "=" + name + ")" + range + ")", "");
      xml.append("    </requirement>\n");
    }
  }

  private void line(String element, String name, String value, String more) {
    String escaped =
        ManifestHeaders.oneLine(value)
            .replace("&", "&amp;")
            .replace("<", "&lt;")
            .replace("\"", "&quot;");
    xml.append("      <%s name=\"%s\" value=\"%s\"%s/>\n".formatted(element, name, escaped, more));
  }
}
