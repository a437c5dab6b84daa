package parlour.host.core.plugin.jar;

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
import parlour.host.core.text.Phrasebook;

/** An open jar or zip whose stated sizes are within the limits, and are held to as it is read. */
public final class Archive implements AutoCloseable {
  /** The largest file that is taken in. */
  public static final int MOST_MEGABYTES = 64;

  private static final Phrasebook TEXTS = Phrasebook.beside(Archive.class);
  private static final int MOST_UNPACKED_MEGABYTES = 256;
  private static final int MOST_ENTRIES = 30_000;

  /** Real content seldom shrinks tenfold; a small archive may shrink as much as it likes. */
  private static final int MOST_SHRINKAGE = 100;

  private static final long SMALL = 16 << 20;

  private final JarFile jar;
  private final List<JarEntry> files;

  private Archive(JarFile jar, List<JarEntry> files) {
    this.jar = jar;
    this.files = files;
  }

  /**
   * Opens an archive, without unpacking anything.
   *
   * @throws Flaw if it is empty, cut short, no archive at all, or past a limit
   */
  public static Archive open(Path file) throws IOException {
    long size = Files.size(file);
    requireModest(size);
    if (size == 0) {
      throw Flaw.passing(TEXTS.message("empty"));
    }
    // Read first by the newer file API, whose failures name their cause.
    boolean isZip = startsLikeZip(file);
    JarFile jar;
    try {
      jar = new JarFile(file.toFile(), true);
    } catch (ZipException | EOFException | IllegalArgumentException e) {
      throw isZip ? Flaw.passing(TEXTS.message("incomplete")) : flaw("no-archive");
    }
    try {
      return new Archive(jar, filesIn(jar, size));
    } catch (RuntimeException e) {
      jar.close();
      throw e instanceof Flaw ? e : flaw("no-archive");
    }
  }

  /**
   * Whether it is a whole zip with no manifest and no code. Only the theme maker should open such a
   * one: photographs pass the size limit for a jar, and their names need not be UTF-8.
   */
  public static boolean isPlainZip(Path file) {
    if (!Files.isRegularFile(file) || file.toString().toLowerCase(Locale.ROOT).endsWith(".jar")) {
      return false;
    }
    try (ZipFile zip = new ZipFile(file.toFile(), ISO_8859_1)) {
      return zip.getEntry(JarFile.MANIFEST_NAME) == null
          && zip.stream().noneMatch(entry -> entry.getName().endsWith(".class"));
    } catch (IOException | IllegalArgumentException notWhole) {
      return false;
    }
  }

  /** Refuses a file past the size limit, before any of it is read. */
  public static void requireModest(long bytes) {
    if (bytes > (long) MOST_MEGABYTES << 20) {
      throw flaw("large", MOST_MEGABYTES);
    }
  }

  /** Whether it calls itself a bundle. */
  public boolean isBundle() {
    return headers().has(Constants.BUNDLE_SYMBOLICNAME);
  }

  /** Its manifest's headers. */
  public Headers headers() {
    return new Headers(manifest().getMainAttributes());
  }

  /** The texts beside its game's component; none if it has no game. */
  public Phrasebook gameTexts() {
    String folder =
        Descriptor.allIn(this, headers()).stream()
            .filter(Descriptor::isGame)
            .map(
                game ->
                    game.type().substring(0, game.type().lastIndexOf('.') + 1).replace('.', '/'))
            .findFirst()
            .orElse("/");
    return Phrasebook.copiedFrom(name -> read(folder + name));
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
      throw flaw("damaged", JarFile.MANIFEST_NAME);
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
        throw flaw("damaged", entry.getName());
      }
      return content;
    } catch (SecurityException e) {
      throw flaw("signed.changed", entry.getName());
    } catch (IOException | IllegalArgumentException e) {
      throw flaw("damaged", entry.getName());
    }
  }

  static Flaw flaw(String key, Object... arguments) {
    return new Flaw(TEXTS.message(key, arguments), null);
  }

  private static List<JarEntry> filesIn(JarFile jar, long packed) {
    if (jar.size() > MOST_ENTRIES) {
      throw flaw("crowded", MOST_ENTRIES);
    }
    List<JarEntry> files = jar.stream().filter(entry -> !entry.isDirectory()).toList();
    long most =
        Math.min((long) MOST_UNPACKED_MEGABYTES << 20, Math.max(SMALL, packed * MOST_SHRINKAGE));
    long unpacked = 0;
    for (JarEntry entry : files) {
      if (entry.getSize() < 0 || entry.getSize() > most - unpacked) {
        throw flaw("bomb", most >> 20);
      } else if (("/" + entry.getName().replace('\\', '/')).contains("/../")) {
        throw flaw("escapes", entry.getName());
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
