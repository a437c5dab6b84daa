package parlour.host.catalogue.index;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import org.osgi.framework.Version;
import parlour.host.base.text.Language;
import parlour.host.base.text.Message;
import parlour.host.base.text.MessageBundle;
import parlour.host.base.text.UserFacingException;
import parlour.host.catalogue.DownloadProgress;
import parlour.host.plugins.PluginInfo;
import parlour.host.plugins.PluginKind;
import parlour.host.plugins.framework.PluginRequirement;
import parlour.host.plugins.jar.BundleMetadata;
import parlour.host.plugins.jar.ManifestHeaders;
import parlour.host.plugins.jar.Sha256;
import parlour.host.plugins.jar.XmlElement;

/**
 * A catalogue, read from the OSGi Repository XML format.
 *
 * @param problems one for each entry that had to be left out
 */
record CatalogueIndex(List<IndexEntry> resources, List<Message> problems) {
  static final String FILE = "index.xml";
  static final String IDENTITY = "osgi.identity";
  static final String CONTENT = "osgi.content";

  /** Our own capability, with the short id and the words for a card. It is optional. */
  static final String CARD = "parlour.plugin";

  private static final MessageBundle TEXTS = MessageBundle.beside(CatalogueIndex.class);
  private static final int MAX_MEGABYTES = 8;

  /**
   * Fetches and reads the catalogue at an address. A folder with no index is indexed on the spot.
   *
   * @throws UserFacingException naming the address and the cause
   */
  static CatalogueIndex at(URI address, Downloader downloader, DownloadProgress progress) {
    String name = CatalogueUris.show(address);
    URI file = address.getRawPath().endsWith("/") ? address.resolve(FILE) : address;
    if (CatalogueUris.isFile(address) && Files.isDirectory(Path.of(address))) {
      Path index = Path.of(address).resolve(FILE);
      file = index.toUri();
      if (!Files.exists(index)) {
        return read(name, file, Indexer.indexOf(Path.of(address)));
      }
    }
    Downloader.Download download = downloader.fetch(file, MAX_MEGABYTES, progress);
    return read(name, download.from(), download.content());
  }

  /** Reads an index, plain or gzipped, whose links are relative to {@code base}. */
  static CatalogueIndex read(String name, URI base, byte[] content) {
    XmlElement root = XmlElement.read(name, unzipped(name, content));
    if (!root.name().equals("repository")) {
      throw TEXTS.error("index.other", name);
    }
    List<IndexEntry> resources = new ArrayList<>();
    List<Message> problems = new ArrayList<>();
    List<XmlElement> entries = root.all("resource").toList();
    for (int i = 0; i < entries.size(); i++) {
      try {
        resources.add(resource(entries.get(i), name, base));
      } catch (UserFacingException error) {
        problems.add(TEXTS.message("entry.skipped", i + 1, name, error.reason()));
      }
    }
    return new CatalogueIndex(resources, problems);
  }

  private static IndexEntry resource(XmlElement entry, String catalogue, URI base) {
    List<IndexEntry.Capability> offers =
        entry.all("capability").map(CatalogueIndex::capability).toList();
    List<PluginRequirement> needs = entry.all("requirement").flatMap(CatalogueIndex::need).toList();
    Map<String, String> identity = words(offers, IDENTITY);
    Map<String, String> content = words(offers, CONTENT);
    Map<String, String> card = words(offers, CARD);
    String symbolicName = required(identity, IDENTITY);
    String sha256 = required(content, CONTENT).toLowerCase(Locale.ROOT);
    if (!Sha256.isWellFormed(sha256)) {
      throw TEXTS.error("entry.hash");
    }
    PluginKind kind = kind(card, symbolicName, offers);
    String lastName = symbolicName.substring(symbolicName.lastIndexOf('.') + 1);
    String id = card.getOrDefault("id", kind == PluginKind.LIBRARY ? symbolicName : lastName);
    String size = content.getOrDefault("size", "");
    return new IndexEntry(
        new PluginInfo(
            id,
            kind,
            symbolicName,
            version(identity.getOrDefault("version", "")).toString(),
            translated(card, "name", id),
            card.getOrDefault("vendor", ""),
            sha256,
            Optional.empty()),
        translated(card, "about", identity.getOrDefault("description", "")),
        size.matches("\\d{1,18}") ? Long.parseLong(size) : 0,
        CatalogueUris.follow(base, required(content, "url")),
        catalogue,
        offers,
        needs);
  }

  private static PluginKind kind(
      Map<String, String> card, String symbolicName, List<IndexEntry.Capability> offers) {
    for (PluginKind kind : PluginKind.values()) {
      if (kind.word().equals(card.get("kind"))) {
        return kind;
      }
    }
    if (symbolicName.startsWith(BundleMetadata.THEME_PREFIX)) {
      return PluginKind.THEME;
    }
    return offers.stream().anyMatch(offer -> offer.namespace().equals(PluginRequirement.PACKAGE))
        ? PluginKind.LIBRARY
        : PluginKind.GAME;
  }

  private static IndexEntry.Capability capability(XmlElement element) {
    Map<String, Object> attributes = new HashMap<>();
    element
        .all("attribute")
        .forEach(
            each ->
                attributes.put(
                    each.attribute("name"),
                    typed(each.attribute("type"), each.attribute("value"))));
    return new IndexEntry.Capability(element.attribute("namespace"), attributes);
  }

  private static Object typed(String type, String value) {
    if (type.equals("List<Version>") || type.equals("List<String>")) {
      String item = type.substring("List<".length(), type.length() - 1);
      return Stream.of(value.split(",", -1)).map(each -> typed(item, each.strip())).toList();
    } else if (type.equals("Long") && value.matches("-?\\d{1,18}")) {
      return Long.valueOf(value);
    }
    return type.equals("Version") ? version(value) : value;
  }

  private static Stream<PluginRequirement> need(XmlElement requirement) {
    Map<String, String> directives = new HashMap<>();
    requirement
        .all("directive")
        .forEach(each -> directives.put(each.attribute("name"), each.attribute("value")));
    return PluginRequirement.declared(requirement.attribute("namespace"), directives).stream();
  }

  private static Map<String, String> words(List<IndexEntry.Capability> offers, String namespace) {
    Map<String, String> words = new HashMap<>();
    offers.stream()
        .filter(offer -> offer.namespace().equals(namespace))
        .findFirst()
        .ifPresent(
            offer ->
                offer
                    .attributes()
                    .forEach(
                        (key, value) -> words.put(key, ManifestHeaders.oneLine(value.toString()))));
    words.values().removeIf(String::isEmpty);
    return words;
  }

  private static Message translated(Map<String, String> card, String key, String otherwise) {
    Map<String, String> byLanguage = new HashMap<>();
    for (Language language : Language.values()) {
      byLanguage.put(
          language.code(),
          card.getOrDefault(
              key + "." + language.code(),
              card.getOrDefault(key + ".en", card.getOrDefault(key, otherwise))));
    }
    return Message.translated(byLanguage);
  }

  private static String required(Map<String, String> words, String key) {
    return Optional.ofNullable(words.get(key)).orElseThrow(() -> TEXTS.error("entry.lacks", key));
  }

  private static Version version(String text) {
    try {
      return Version.parseVersion(text);
    } catch (IllegalArgumentException e) {
      throw TEXTS.error("entry.version", ManifestHeaders.oneLine(text));
    }
  }

  private static byte[] unzipped(String name, byte[] content) {
    if (content.length < 2 || content[0] != 0x1f || content[1] != (byte) 0x8b) {
      return content;
    }
    try (InputStream in = new GZIPInputStream(new ByteArrayInputStream(content))) {
      byte[] plain = in.readNBytes(MAX_MEGABYTES << 20);
      if (in.read() >= 0) {
        throw TEXTS.error("fetch.failed", name, TEXTS.message("cause.large", MAX_MEGABYTES));
      }
      return plain;
    } catch (IOException e) {
      throw TEXTS.error("index.other", name);
    }
  }
}
