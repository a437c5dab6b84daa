package parlour.host.core.catalogue.index;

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
import parlour.host.core.catalogue.Progress;
import parlour.host.core.plugin.Kind;
import parlour.host.core.plugin.Label;
import parlour.host.core.plugin.frame.Need;
import parlour.host.core.plugin.jar.Element;
import parlour.host.core.plugin.jar.Facts;
import parlour.host.core.plugin.jar.Headers;
import parlour.host.core.plugin.jar.Sha256;
import parlour.host.core.text.Language;
import parlour.host.core.text.Message;
import parlour.host.core.text.Phrasebook;
import parlour.host.core.text.Refusal;

/**
 * A catalogue, read from the OSGi Repository XML format.
 *
 * @param problems one for each entry that had to be left out
 */
record Index(List<Resource> resources, List<Message> problems) {
  static final String FILE = "index.xml";
  static final String IDENTITY = "osgi.identity";
  static final String CONTENT = "osgi.content";

  /** Our own capability, with the short id and the words for a card. It is optional. */
  static final String CARD = "parlour.plugin";

  private static final Phrasebook TEXTS = Phrasebook.beside(Index.class);
  private static final int MOST_MEGABYTES = 8;

  /**
   * Fetches and reads the catalogue at an address. A folder with no index is indexed on the spot.
   *
   * @throws Refusal naming the address and the cause
   */
  static Index at(URI address, Courier courier, Progress progress) {
    String name = Address.show(address);
    URI file = address.getRawPath().endsWith("/") ? address.resolve(FILE) : address;
    if (Address.isFile(address) && Files.isDirectory(Path.of(address))) {
      Path index = Path.of(address).resolve(FILE);
      file = index.toUri();
      if (!Files.exists(index)) {
        return read(name, file, Indexer.indexOf(Path.of(address)));
      }
    }
    Courier.Parcel parcel = courier.fetch(file, MOST_MEGABYTES, progress);
    return read(name, parcel.from(), parcel.content());
  }

  /** Reads an index, plain or gzipped, whose links are relative to {@code base}. */
  static Index read(String name, URI base, byte[] content) {
    Element root = Element.read(name, unzipped(name, content));
    if (!root.name().equals("repository")) {
      throw TEXTS.refusal("index.other", name);
    }
    List<Resource> resources = new ArrayList<>();
    List<Message> problems = new ArrayList<>();
    List<Element> entries = root.all("resource").toList();
    for (int i = 0; i < entries.size(); i++) {
      try {
        resources.add(resource(entries.get(i), name, base));
      } catch (Refusal refusal) {
        problems.add(TEXTS.message("entry.skipped", i + 1, name, refusal.reason()));
      }
    }
    return new Index(resources, problems);
  }

  private static Resource resource(Element entry, String catalogue, URI base) {
    List<Resource.Capability> offers = entry.all("capability").map(Index::capability).toList();
    List<Need> needs = entry.all("requirement").flatMap(Index::need).toList();
    Map<String, String> identity = words(offers, IDENTITY);
    Map<String, String> content = words(offers, CONTENT);
    Map<String, String> card = words(offers, CARD);
    String symbolicName = required(identity, IDENTITY);
    String sha256 = required(content, CONTENT).toLowerCase(Locale.ROOT);
    if (!Sha256.isWellFormed(sha256)) {
      throw TEXTS.refusal("entry.hash");
    }
    Kind kind = kind(card, symbolicName, offers);
    String lastName = symbolicName.substring(symbolicName.lastIndexOf('.') + 1);
    String id = card.getOrDefault("id", kind == Kind.LIBRARY ? symbolicName : lastName);
    String size = content.getOrDefault("size", "");
    return new Resource(
        new Label(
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
        Address.follow(base, required(content, "url")),
        catalogue,
        offers,
        needs);
  }

  private static Kind kind(
      Map<String, String> card, String symbolicName, List<Resource.Capability> offers) {
    for (Kind kind : Kind.values()) {
      if (kind.word().equals(card.get("kind"))) {
        return kind;
      }
    }
    if (symbolicName.startsWith(Facts.THEME_PREFIX)) {
      return Kind.THEME;
    }
    return offers.stream().anyMatch(offer -> offer.namespace().equals(Need.PACKAGE))
        ? Kind.LIBRARY
        : Kind.GAME;
  }

  private static Resource.Capability capability(Element element) {
    Map<String, Object> attributes = new HashMap<>();
    element
        .all("attribute")
        .forEach(
            each ->
                attributes.put(
                    each.attribute("name"),
                    typed(each.attribute("type"), each.attribute("value"))));
    return new Resource.Capability(element.attribute("namespace"), attributes);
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

  private static Stream<Need> need(Element requirement) {
    Map<String, String> directives = new HashMap<>();
    requirement
        .all("directive")
        .forEach(each -> directives.put(each.attribute("name"), each.attribute("value")));
    return Need.declared(requirement.attribute("namespace"), directives).stream();
  }

  private static Map<String, String> words(List<Resource.Capability> offers, String namespace) {
    Map<String, String> words = new HashMap<>();
    offers.stream()
        .filter(offer -> offer.namespace().equals(namespace))
        .findFirst()
        .ifPresent(
            offer ->
                offer
                    .attributes()
                    .forEach((key, value) -> words.put(key, Headers.oneLine(value.toString()))));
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
    return Optional.ofNullable(words.get(key)).orElseThrow(() -> TEXTS.refusal("entry.lacks", key));
  }

  private static Version version(String text) {
    try {
      return Version.parseVersion(text);
    } catch (IllegalArgumentException e) {
      throw TEXTS.refusal("entry.version", Headers.oneLine(text));
    }
  }

  private static byte[] unzipped(String name, byte[] content) {
    if (content.length < 2 || content[0] != 0x1f || content[1] != (byte) 0x8b) {
      return content;
    }
    try (InputStream in = new GZIPInputStream(new ByteArrayInputStream(content))) {
      byte[] plain = in.readNBytes(MOST_MEGABYTES << 20);
      if (in.read() >= 0) {
        throw TEXTS.refusal("fetch.failed", name, TEXTS.message("cause.large", MOST_MEGABYTES));
      }
      return plain;
    } catch (IOException e) {
      throw TEXTS.refusal("index.other", name);
    }
  }
}
