package parlour.host.catalogue.index;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import javax.xml.transform.OutputKeys;
import javax.xml.transform.Transformer;
import javax.xml.transform.TransformerException;
import javax.xml.transform.TransformerFactory;
import javax.xml.transform.dom.DOMSource;
import javax.xml.transform.stream.StreamResult;
import org.w3c.dom.Document;
import org.w3c.dom.Element;
import parlour.host.base.profile.SafeFiles;
import parlour.host.base.text.Language;
import parlour.host.base.text.Message;
import parlour.host.base.text.MessageBundle;
import parlour.host.base.text.UserFacingException;
import parlour.host.plugins.PluginKind;
import parlour.host.plugins.jar.BoundedJarFile;
import parlour.host.plugins.jar.BundleMetadata;
import parlour.host.plugins.jar.JarInspector;
import parlour.host.plugins.jar.ManifestHeaders;
import parlour.host.plugins.jar.PackFile;
import parlour.host.plugins.jar.Sha256;
import parlour.host.plugins.jar.TempFiles;
import parlour.host.plugins.resolve.PluginCapability;
import parlour.host.plugins.resolve.PluginRequirement;

/**
 * Writes the index of a folder of plug-ins, without running any of them. A game's short id is known
 * only to its code, so its file's name stands for it: {@code snake.jar} or {@code snake-1.2.jar}.
 */
public final class IndexWriter {
  private static final MessageBundle TEXTS = MessageBundle.beside(IndexWriter.class);
  private static final String NAMESPACE = "http://www.osgi.org/xmlns/repository/v1.0.0";

  /** Files that lie in a published folder without being levels. */
  private static final Pattern NO_PACK =
      Pattern.compile(
          "(?i)(readme|licen[cs]e|copying|changelog|notice|robots)\\..*|.*\\.(xml|gz|json|html?|md|css|js|png|jpe?g|gif|svg|ico|asc|sig|sha\\d+|sh|ya?ml|toml)");

  private IndexWriter() {}

  /**
   * Writes {@code index.xml} into a folder, and returns that file.
   *
   * @param leftOut is told of each file that cannot be offered
   */
  public static Path write(Path folder, Consumer<Message> leftOut) {
    if (!Files.isDirectory(folder)) {
      throw TEXTS.error("index.no-folder", folder);
    }
    Path file = folder.resolve(CatalogueIndex.FILE);
    try {
      SafeFiles.write(file, indexOf(folder, leftOut));
      return file;
    } catch (IOException e) {
      throw TEXTS.error("index.unwritable", file, SafeFiles.cause(e));
    }
  }

  static byte[] indexOf(Path folder, Consumer<Message> leftOut) {
    try {
      Document document =
          DocumentBuilderFactory.newDefaultInstance().newDocumentBuilder().newDocument();
      Element repository =
          (Element) document.appendChild(document.createElementNS(NAMESPACE, "repository"));
      for (Path file : TempFiles.filesIn(folder)) {
        try {
          String name = file.getFileName().toString();
          if (BoundedJarFile.isNamedJar(file)
              && Files.isRegularFile(file)
              && !name.startsWith(".")) {
            addJar(repository, file);
          } else if (PackFile.mayBePack(file) && !NO_PACK.matcher(name).matches()) {
            addPack(repository, file);
          }
        } catch (IOException e) {
          leftOut.accept(TEXTS.message("index.left-out", file, SafeFiles.cause(e)));
        } catch (UserFacingException invalid) {
          leftOut.accept(TEXTS.message("index.left-out", file, invalid.reason()));
        }
      }
      Transformer transformer = TransformerFactory.newDefaultInstance().newTransformer();
      transformer.setOutputProperty(OutputKeys.INDENT, "yes");
      ByteArrayOutputStream xml = new ByteArrayOutputStream();
      transformer.transform(new DOMSource(document), new StreamResult(xml));
      return xml.toByteArray();
    } catch (ParserConfigurationException | TransformerException e) {
      throw new IllegalStateException("Every Java can write XML to memory", e);
    }
  }

  private static void addJar(Element repository, Path file) throws IOException {
    BundleMetadata metadata = JarInspector.inspect(file);
    try (BoundedJarFile jar = BoundedJarFile.open(file)) {
      addResource(
          repository,
          file,
          metadata,
          describe(file.getFileName().toString(), metadata, jar.gameTexts()));
    }
  }

  private static void addPack(Element repository, Path file) throws IOException {
    PackFile pack = PackFile.read(file);
    Map<String, Object> plugin = describe(pack.name(), pack.metadata(), MessageBundle.EMPTY);
    plugin.put("file", pack.name());
    plugin.put("revision", Sha256.of(pack.toJar()));
    addResource(repository, file, pack.metadata(), plugin);
  }

  private static void addResource(
      Element repository, Path file, BundleMetadata metadata, Map<String, Object> plugin)
      throws IOException {
    List<PluginCapability> capabilities = new ArrayList<>(metadata.capabilities());
    capabilities.add(
        new PluginCapability(
            IndexEntryReader.CONTENT,
            Map.of(
                IndexEntryReader.CONTENT,
                Sha256.of(file),
                "url",
                "./" + file.toUri().toASCIIString().replaceAll(".*/", ""),
                "size",
                Files.size(file),
                "mime",
                metadata.kind() == PluginKind.PACK
                    ? "text/plain"
                    : "application/vnd.osgi.bundle")));
    capabilities.add(new PluginCapability(IndexEntryReader.PLUGIN, plugin));
    List<PluginRequirement> requirements = new ArrayList<>(metadata.requirements());
    if (metadata.java() > 8
        && requirements.stream()
            .noneMatch(each -> each.namespace().equals(PluginRequirement.JAVA))) {
      requirements.add(
          new PluginRequirement(
              PluginRequirement.JAVA,
              "(&(osgi.ee=JavaSE)(version=" + metadata.java() + "))",
              false));
    }

    Element resource = add(repository, "resource");
    for (PluginCapability capability : capabilities) {
      Element element = add(resource, "capability");
      element.setAttribute("namespace", ManifestHeaders.oneLine(capability.namespace()));
      new TreeMap<>(capability.attributes())
          .forEach((key, value) -> addValue(element, "attribute", key, value));
    }
    for (PluginRequirement requirement : requirements) {
      if (!requirement.optional()) {
        Element element = add(resource, "requirement");
        element.setAttribute("namespace", ManifestHeaders.oneLine(requirement.namespace()));
        addValue(element, "directive", "filter", requirement.filter());
      }
    }
  }

  private static Map<String, Object> describe(
      String fileName, BundleMetadata metadata, MessageBundle texts) {
    Map<String, Object> plugin = new HashMap<>();
    String stem = fileName.toLowerCase(Locale.ROOT).replaceAll("(-\\d+\\.\\d.*)?\\.jar$", "");
    plugin.put("id", metadata.kind() == PluginKind.GAME ? stem : metadata.info("").id());
    plugin.put("kind", metadata.kind().word());
    plugin.put("vendor", metadata.vendor());
    metadata.name().forEach((code, title) -> plugin.put("name." + code, title));
    for (Language language : Language.values()) {
      texts
          .find("about")
          .ifPresent(about -> plugin.put("about." + language.code(), about.in(language)));
    }
    return plugin;
  }

  private static void addValue(Element parent, String tag, String name, Object value) {
    Element element = add(parent, tag);
    element.setAttribute("name", ManifestHeaders.oneLine(name));
    if (value instanceof List<?> list) {
      element.setAttribute(
          "type",
          "List<" + (list.isEmpty() ? "String" : list.get(0).getClass().getSimpleName()) + ">");
    } else if (!(value instanceof String)) {
      element.setAttribute("type", value.getClass().getSimpleName());
    }
    String text =
        value instanceof List<?> list
            ? list.stream().map(String::valueOf).collect(Collectors.joining(","))
            : value.toString();
    element.setAttribute("value", ManifestHeaders.oneLine(text));
  }

  private static Element add(Element parent, String tag) {
    return (Element) parent.appendChild(parent.getOwnerDocument().createElementNS(NAMESPACE, tag));
  }
}
