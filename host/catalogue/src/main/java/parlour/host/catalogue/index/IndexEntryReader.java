package parlour.host.catalogue.index;

import java.net.URI;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.osgi.framework.Version;
import parlour.host.base.text.Language;
import parlour.host.base.text.Message;
import parlour.host.base.text.MessageBundle;
import parlour.host.base.text.UserFacingException;
import parlour.host.plugins.PluginInfo;
import parlour.host.plugins.PluginKind;
import parlour.host.plugins.jar.BundleMetadata;
import parlour.host.plugins.jar.ManifestHeaders;
import parlour.host.plugins.jar.PackFile;
import parlour.host.plugins.jar.Sha256;
import parlour.host.plugins.jar.XmlElement;
import parlour.host.plugins.resolve.PluginCapability;
import parlour.host.plugins.resolve.PluginRequirement;

/** Reads the {@code resource} elements of one index. */
final class IndexEntryReader {
  static final String IDENTITY = "osgi.identity";
  static final String CONTENT = "osgi.content";

  /** Parlour's own capability, with the short id and the texts to show. It is optional. */
  static final String PLUGIN = "parlour.plugin";

  /** bnd lists a multi-release jar once more for each Java version, joined by this namespace. */
  private static final String MULTI_RELEASE = "bnd.multirelease";

  private static final MessageBundle TEXTS = MessageBundle.beside(IndexEntryReader.class);
  private static final int MAX_CLAUSES = 2_000;
  private static final int MAX_FILTER_LENGTH = 4_000;
  private static final int MAX_SOURCES = 8;
  private static final PluginCapability THIS_JAVA =
      new PluginCapability(
          PluginRequirement.JAVA,
          Map.of(
              PluginRequirement.JAVA,
              "JavaSE",
              "version",
              new Version(Runtime.version().feature(), 0, 0)));

  private final String catalogue;
  private final List<URI> bases;

  /**
   * By a multi-release jar's name and version: what it requires on this Java, or else on the
   * oldest.
   */
  private final Map<List<String>, List<PluginRequirement>> releaseRequirements = new HashMap<>();

  IndexEntryReader(String catalogue, List<URI> bases, List<XmlElement> resources) {
    this.catalogue = catalogue;
    this.bases = bases;
    for (XmlElement resource : resources) {
      for (Map<String, String> release : attributesIn(resource, MULTI_RELEASE)) {
        List<PluginRequirement> requirements = requirementsIn(resource);
        boolean suitsThisJava =
            requirements.stream()
                .filter(each -> each.namespace().equals(PluginRequirement.JAVA))
                .allMatch(
                    each ->
                        each.filter().length() <= MAX_FILTER_LENGTH
                            && each.matcher().test(THIS_JAVA));
        releaseRequirements.merge(
            List.of(release.getOrDefault(MULTI_RELEASE, ""), release.getOrDefault("version", "")),
            requirements,
            (earlier, later) -> suitsThisJava ? later : earlier);
        break;
      }
    }
  }

  /**
   * The entry for a resource; none if it only describes a part of a multi-release jar.
   *
   * @throws UserFacingException with what is wrong with it
   */
  Optional<IndexEntry> read(XmlElement resource) {
    Map<String, String> identity =
        attributesIn(resource, IDENTITY).stream().findFirst().orElse(Map.of());
    if ("bnd.synthetic".equals(identity.get("type"))) {
      return Optional.empty();
    }
    Map<String, String> plugin =
        attributesIn(resource, PLUGIN).stream().findFirst().orElse(Map.of());
    List<Map<String, String>> contents = attributesIn(resource, CONTENT);
    String symbolicName = required(identity, IDENTITY);
    String version = version(identity.getOrDefault("version", "")).toString();
    List<IndexEntry.Source> sources = sources(contents.isEmpty() ? List.of(Map.of()) : contents);
    List<PluginCapability> capabilities =
        resource.all("capability").map(IndexEntryReader::capability).toList();
    List<PluginRequirement> requirements = new ArrayList<>(requirementsIn(resource));
    requirements.removeIf(each -> each.namespace().equals(MULTI_RELEASE));
    requirements.addAll(
        releaseRequirements.getOrDefault(List.of(symbolicName, version), List.of()));
    if (capabilities.size() + requirements.size() > MAX_CLAUSES
        || requirements.stream().anyMatch(each -> each.filter().length() > MAX_FILTER_LENGTH)) {
      throw TEXTS.error("entry.large");
    }
    requirements.removeIf(each -> capabilities.stream().anyMatch(each.matcher()));

    PluginKind kind = kind(plugin, symbolicName, capabilities);
    String id =
        plugin.getOrDefault(
            "id",
            kind == PluginKind.LIBRARY
                ? symbolicName
                : symbolicName.substring(symbolicName.lastIndexOf('.') + 1));
    String fileName = plugin.getOrDefault("file", "");
    if (kind == PluginKind.PACK && !PackFile.isPackName(fileName)) {
      throw TEXTS.error("entry.lacks", "file");
    }
    // An installed pack is known by the hash of its stored form, and not by that of its file.
    String revision =
        kind == PluginKind.PACK ? plugin.getOrDefault("revision", "") : sources.get(0).sha256();
    String size =
        contents.stream()
            .flatMap(each -> Stream.ofNullable(each.get("size")))
            .findFirst()
            .orElse("");
    return Optional.of(
        new IndexEntry(
            new PluginInfo(
                id,
                kind,
                symbolicName,
                version,
                translated(plugin, "name", id),
                plugin.getOrDefault("vendor", ""),
                revision,
                Optional.empty()),
            translated(plugin, "about", identity.getOrDefault("description", "")),
            size.matches("\\d{1,18}") ? Long.parseLong(size) : 0,
            plugin.getOrDefault("game", ""),
            fileName,
            sources,
            catalogue,
            capabilities,
            requirements));
  }

  /** Each usable {@code osgi.content} is a mirror. With none, the first one's fault is thrown. */
  private List<IndexEntry.Source> sources(List<Map<String, String>> contents) {
    List<IndexEntry.Source> sources = new ArrayList<>();
    List<UserFacingException> faults = new ArrayList<>();
    for (Map<String, String> content :
        contents.subList(0, Math.min(contents.size(), MAX_SOURCES))) {
      try {
        String sha256 = required(content, CONTENT).toLowerCase(Locale.ROOT);
        if (!Sha256.isWellFormed(sha256)) {
          throw TEXTS.error("entry.hash");
        }
        bases.forEach(
            base ->
                sources.add(
                    new IndexEntry.Source(
                        CatalogueUris.follow(base, required(content, "url")), sha256)));
      } catch (UserFacingException fault) {
        faults.add(fault);
      }
    }
    if (sources.isEmpty()) {
      throw faults.get(0);
    }
    return sources.stream().distinct().toList();
  }

  private static PluginKind kind(
      Map<String, String> plugin, String symbolicName, List<PluginCapability> capabilities) {
    for (PluginKind kind : PluginKind.values()) {
      if (kind.word().equals(plugin.get("kind"))) {
        return kind;
      }
    }
    if (symbolicName.startsWith(BundleMetadata.THEME_PREFIX)) {
      return PluginKind.THEME;
    }
    return capabilities.stream()
            .anyMatch(each -> each.namespace().equals(PluginRequirement.PACKAGE))
        ? PluginKind.LIBRARY
        : PluginKind.GAME;
  }

  private static PluginCapability capability(XmlElement element) {
    Map<String, Object> attributes = new HashMap<>();
    element
        .all("attribute")
        .forEach(
            each ->
                attributes.put(
                    each.attribute("name"),
                    typed(each.attribute("type"), each.attribute("value"))));
    return new PluginCapability(element.attribute("namespace"), attributes);
  }

  private static Object typed(String type, String value) {
    if (type.equals("List<Version>") || type.equals("List<String>")) {
      String item = type.substring("List<".length(), type.length() - 1);
      return Stream.of(value.split(",", MAX_CLAUSES))
          .map(each -> typed(item, each.strip()))
          .toList();
    } else if (type.equals("Long") && value.matches("-?\\d{1,18}")) {
      return Long.valueOf(value);
    }
    return type.equals("Version") ? version(value) : value;
  }

  private static List<PluginRequirement> requirementsIn(XmlElement resource) {
    return resource
        .all("requirement")
        .flatMap(
            each ->
                PluginRequirement.declared(
                    each.attribute("namespace"), namesAndValues(each, "directive", value -> value))
                    .stream())
        .filter(each -> !each.optional())
        .toList();
  }

  /** The attributes of each capability in a namespace, as text that is fit to show. */
  private static List<Map<String, String>> attributesIn(XmlElement resource, String namespace) {
    return resource
        .all("capability")
        .filter(each -> each.attribute("namespace").equals(namespace))
        .map(
            each ->
                namesAndValues(
                    each,
                    "attribute",
                    namespace.equals(CONTENT) ? value -> value : ManifestHeaders::oneLine))
        .toList();
  }

  private static Map<String, String> namesAndValues(
      XmlElement parent, String child, UnaryOperator<String> clean) {
    Map<String, String> values = new HashMap<>();
    parent
        .all(child)
        .forEach(each -> values.put(each.attribute("name"), clean.apply(each.attribute("value"))));
    values.values().removeIf(String::isEmpty);
    return values;
  }

  private static Message translated(Map<String, String> plugin, String key, String otherwise) {
    Map<String, String> byLanguage = new HashMap<>();
    for (Language language : Language.values()) {
      byLanguage.put(
          language.code(),
          plugin.getOrDefault(
              key + "." + language.code(),
              plugin.getOrDefault(key + ".en", plugin.getOrDefault(key, otherwise))));
    }
    return Message.translated(byLanguage);
  }

  private static String required(Map<String, String> attributes, String key) {
    return Optional.ofNullable(attributes.get(key))
        .orElseThrow(() -> TEXTS.error("entry.lacks", key));
  }

  private static Version version(String text) {
    try {
      return Version.parseVersion(text);
    } catch (IllegalArgumentException e) {
      throw TEXTS.error("entry.version", ManifestHeaders.oneLine(text));
    }
  }
}
