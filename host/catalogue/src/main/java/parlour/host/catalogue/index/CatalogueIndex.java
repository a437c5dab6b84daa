package parlour.host.catalogue.index;

import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import parlour.host.base.text.EncodingGuesser;
import parlour.host.base.text.Message;
import parlour.host.base.text.MessageBundle;
import parlour.host.base.text.UserFacingException;
import parlour.host.catalogue.DownloadProgress;
import parlour.host.plugins.jar.XmlElement;

/**
 * A catalogue, read from the OSGi Repository XML format.
 *
 * @param problems one for each entry that had to be left out
 */
record CatalogueIndex(List<IndexEntry> entries, List<Message> problems) {
  static final String FILE = "index.xml";
  static final Downloader.Limits LIMITS =
      new Downloader.Limits(8, Duration.ofSeconds(15), Duration.ofSeconds(60));

  private static final Pattern ROOT_TAG = Pattern.compile("<(\\w{1,32}:)?repository\\b");
  private static final MessageBundle TEXTS = MessageBundle.beside(CatalogueIndex.class);

  /**
   * Fetches and reads the catalogue at an address, which may be that of its folder. A folder on
   * this computer with no index is indexed on the spot.
   *
   * @throws UserFacingException naming the address and the cause
   */
  static CatalogueIndex fetch(URI address, Downloader downloader, DownloadProgress progress) {
    String name = CatalogueUris.show(address);
    boolean isLocalFolder = CatalogueUris.isFile(address) && Files.isDirectory(Path.of(address));
    List<UserFacingException> failures = new ArrayList<>();
    for (URI file : placesToLook(address, isLocalFolder)) {
      try {
        Downloader.Download download = downloader.fetch(file, LIMITS, progress);
        // A host may redirect each file to an address of its own, or the whole catalogue may have
        // moved.
        return read(name, Stream.of(file, download.from()).distinct().toList(), download.content());
      } catch (Downloader.NotFoundException notThere) {
        failures.add(notThere);
      }
    }
    if (isLocalFolder
        && Stream.of(FILE, FILE + ".gz")
            .noneMatch(each -> Files.exists(Path.of(address).resolve(each)))) {
      return read(
          name,
          List.of(Path.of(address).resolve(FILE).toUri()),
          IndexWriter.indexOf(Path.of(address), leftOut -> {}));
    }
    throw failures.get(0);
  }

  /**
   * Reads an index, plain or gzipped. Its relative links are tried against each of {@code bases}.
   */
  static CatalogueIndex read(String name, List<URI> bases, byte[] content) {
    List<XmlElement> resources = parse(name, content).all("resource").toList();
    IndexEntryReader reader = new IndexEntryReader(name, bases, resources);
    List<IndexEntry> entries = new ArrayList<>();
    List<Message> problems = new ArrayList<>();
    for (int i = 0; i < resources.size(); i++) {
      try {
        reader.read(resources.get(i)).ifPresent(entries::add);
      } catch (UserFacingException error) {
        problems.add(TEXTS.message("entry.skipped", i + 1, name, error.reason()));
      }
    }
    return new CatalogueIndex(entries, problems);
  }

  private static List<URI> placesToLook(URI address, boolean isLocalFolder) {
    String path = address.getRawPath();
    if (!isLocalFolder && (CatalogueUris.isFile(address) || path.matches("(?is).*\\.(xml|gz)"))) {
      return List.of(address);
    }
    URI folder =
        path.endsWith("/")
            ? address
            : address.resolve("./" + path.substring(path.lastIndexOf('/') + 1) + "/");
    List<URI> inFolder = List.of(folder.resolve(FILE), folder.resolve(FILE + ".gz"));
    return path.endsWith("/")
        ? inFolder
        : Stream.concat(Stream.of(address), inFolder.stream()).toList();
  }

  private static XmlElement parse(String name, byte[] content) {
    byte[] xml = content;
    if (content.length >= 2 && content[0] == 0x1f && content[1] == (byte) 0x8b) {
      try {
        xml = Downloader.gunzip(content, LIMITS);
      } catch (UserFacingException error) {
        throw TEXTS.error("fetch.failed", name, error.reason());
      }
    }
    String text = EncodingGuesser.decode(xml);
    // A web page in its place, such as a folder's listing, is no index with a fault in it.
    if (!ROOT_TAG.matcher(text).find()) {
      throw new Downloader.NotFoundException(TEXTS.message("index.other", name));
    }
    XmlElement root = XmlElement.read(name, text);
    if (!root.name().equals("repository")) {
      throw new Downloader.NotFoundException(TEXTS.message("index.other", name));
    }
    return root;
  }
}
