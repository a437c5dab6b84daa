package parlour.host.plugins.jar;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.jar.Manifest;
import java.util.zip.CRC32;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import org.osgi.framework.Constants;
import parlour.host.base.text.MessageBundle;

/** An open jar or zip whose stated sizes are within the limits, and are held to as it is read. */
public final class BoundedJarFile implements AutoCloseable {
  /** The largest file that is taken in. */
  public static final int MAX_MEGABYTES = 64;

  private static final MessageBundle TEXTS = MessageBundle.beside(BoundedJarFile.class);
  private static final int MAX_UNPACKED_MEGABYTES = 256;
  private static final int MAX_ENTRIES = 30_000;

  /** Real content seldom shrinks tenfold; a small archive may shrink as much as it likes. */
  private static final int MAX_COMPRESSION_RATIO = 100;

  private static final long RATIO_EXEMPT_BYTES = 16 << 20;

  private final JarFile jar;
  private final List<JarEntry> files;

  private BoundedJarFile(JarFile jar, List<JarEntry> files) {
    this.jar = jar;
    this.files = files;
  }

  /**
   * Opens an archive, without unpacking anything.
   *
   * @throws InvalidPluginException if it is empty, cut short, no archive at all, or past a limit
   */
  public static BoundedJarFile open(Path file) throws IOException {
    long size = Files.size(file);
    requireWithinSizeLimit(size);
    if (size == 0) {
      throw empty();
    }
    // Read first by the newer file API, whose failures name their cause.
    boolean isZip = startsLikeZip(file);
    JarFile jar;
    try {
      jar = new JarFile(file.toFile(), true);
    } catch (ZipException | EOFException | IllegalArgumentException e) {
      throw isZip
          ? InvalidPluginException.temporary(TEXTS.message("incomplete"))
          : invalid("no-archive");
    }
    try {
      return new BoundedJarFile(jar, filesIn(jar, size));
    } catch (RuntimeException e) {
      jar.close();
      throw e instanceof InvalidPluginException ? e : invalid("no-archive");
    }
  }

  /**
   * Whether it is a whole zip with no manifest and no code. Only the theme packager should open
   * such a one: photographs pass the size limit for a jar, and their names need not be UTF-8.
   */
  public static boolean isPlainZip(Path file) {
    if (!Files.isRegularFile(file) || isNamedJar(file)) {
      return false;
    }
    try (ZipFile zip = new ZipFile(file.toFile(), ISO_8859_1)) {
      return zip.getEntry(JarFile.MANIFEST_NAME) == null
          && zip.stream().noneMatch(entry -> entry.getName().endsWith(".class"));
    } catch (IOException | IllegalArgumentException notWhole) {
      return false;
    }
  }

  /** Whether a file's name ends in {@code .jar}. */
  public static boolean isNamedJar(Path file) {
    return file.toString().toLowerCase(Locale.ROOT).endsWith(".jar");
  }

  /** Refuses a file past the size limit, before any of it is read. */
  public static void requireWithinSizeLimit(long bytes) {
    if (bytes > (long) MAX_MEGABYTES << 20) {
      throw invalid("large", MAX_MEGABYTES);
    }
  }

  /** Whether it calls itself a bundle. */
  public boolean isBundle() {
    return headers().has(Constants.BUNDLE_SYMBOLICNAME);
  }

  /** Its manifest's headers. */
  public ManifestHeaders headers() {
    return new ManifestHeaders(manifest().getMainAttributes());
  }

  /** The texts beside its game's component; none if it has no game. */
  public MessageBundle gameTexts() {
    String folder =
        gameClass()
            .map(type -> type.substring(0, type.lastIndexOf('.') + 1).replace('.', '/'))
            .orElse("/");
    return MessageBundle.copiedFrom(name -> read(folder + name));
  }

  /** The name of the class that implements its game. */
  public Optional<String> gameClass() {
    return ComponentDescriptor.allIn(this, headers()).stream()
        .filter(ComponentDescriptor::isGame)
        .map(ComponentDescriptor::type)
        .findFirst();
  }

  /** Whether it has a file of this name. */
  public boolean has(String name) {
    return jar.getEntry(name) != null;
  }

  /** Whether it has any class. */
  public boolean hasClasses() {
    return files.stream().anyMatch(entry -> entry.getName().endsWith(".class"));
  }

  @Override
  public void close() throws IOException {
    jar.close();
  }

  List<JarEntry> files() {
    return files;
  }

  Manifest manifest() {
    try {
      return Objects.requireNonNullElseGet(jar.getManifest(), Manifest::new);
    } catch (IOException | IllegalArgumentException e) {
      throw invalid("damaged", JarFile.MANIFEST_NAME);
    }
  }

  Optional<byte[]> read(String name) {
    return Optional.ofNullable(jar.getJarEntry(name)).map(this::read);
  }

  /** Unpacks a file, checking its length, its checksum and any signature over it. */
  byte[] read(JarEntry entry) {
    try (InputStream in = jar.getInputStream(entry)) {
      byte[] content = in.readNBytes((int) entry.getSize());
      CRC32 checksum = new CRC32();
      checksum.update(content);
      if (in.read() >= 0 || checksum.getValue() != entry.getCrc()) {
        throw invalid("damaged", entry.getName());
      }
      return content;
    } catch (SecurityException e) {
      throw invalid("signed.changed", entry.getName());
    } catch (IOException | IllegalArgumentException e) {
      throw invalid("damaged", entry.getName());
    }
  }

  static InvalidPluginException empty() {
    return InvalidPluginException.temporary(TEXTS.message("empty"));
  }

  static boolean hasZipSignature(Path file) throws IOException {
    return Files.size(file) >= 4 && startsLikeZip(file);
  }

  static InvalidPluginException invalid(String key, Object... arguments) {
    return new InvalidPluginException(TEXTS.message(key, arguments), null);
  }

  private static List<JarEntry> filesIn(JarFile jar, long packed) {
    if (jar.size() > MAX_ENTRIES) {
      throw invalid("crowded", MAX_ENTRIES);
    }
    List<JarEntry> files = jar.stream().filter(entry -> !entry.isDirectory()).toList();
    long most =
        Math.min(
            (long) MAX_UNPACKED_MEGABYTES << 20,
            Math.max(RATIO_EXEMPT_BYTES, packed * MAX_COMPRESSION_RATIO));
    long unpacked = 0;
    for (JarEntry entry : files) {
      if (entry.getSize() < 0 || entry.getSize() > most - unpacked) {
        throw invalid("bomb", most >> 20);
      } else if (("/" + entry.getName().replace('\\', '/')).contains("/../")) {
        throw invalid("escapes", entry.getName());
      }
      unpacked += entry.getSize();
    }
    return files;
  }

  private static boolean startsLikeZip(Path file) throws IOException {
    try (InputStream in = Files.newInputStream(file)) {
      return "PK\3\4".startsWith(new String(in.readNBytes(4), ISO_8859_1));
    }
  }
}
