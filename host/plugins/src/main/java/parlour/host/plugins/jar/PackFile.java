package parlour.host.plugins.jar;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.jar.Attributes;
import java.util.jar.JarFile;
import java.util.jar.Manifest;
import java.util.regex.Pattern;
import java.util.zip.CRC32;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.osgi.framework.Constants;
import parlour.host.base.text.Language;
import parlour.host.base.text.TextFiles;
import parlour.host.plugins.PluginKind;
import parlour.host.plugins.PluginLookup;

/**
 * A text file of levels. It is stored inside a small jar, together with its name, so that it is
 * hashed, kept and replaced like any other plug-in.
 *
 * @param name the file's name, which gives the pack's id and type
 */
public record PackFile(String name, byte[] content) {
  /** The manifest header of such a jar; its value is the file's name. */
  static final String HEADER = "Parlour-Pack";

  private static final int MAX_MEGABYTES = 8;
  private static final String ENTRY = "levels";
  private static final Pattern NAME =
      Pattern.compile("[^/\\\\\\p{Cc}.][^/\\\\\\p{Cc}]{0,199}\\.[a-zA-Z0-9]{1,16}");

  /** Whether a file is named like a pack, and is no archive. */
  public static boolean mayBePack(Path file) {
    try {
      return Files.isRegularFile(file)
          && isPackName(String.valueOf(file.getFileName()))
          && !BoundedJarFile.hasZipSignature(file);
    } catch (IOException unreadable) {
      // Reading it gives the cause.
      return true;
    }
  }

  /** Whether a pack's file could have this name. It is then safe to write in a folder. */
  public static boolean isPackName(String name) {
    return NAME.matcher(name).matches() && !Set.of("jar", "zip").contains(extensionOf(name));
  }

  /** A file name's extension, in lower case. */
  public static String extensionOf(String name) {
    return name.substring(name.lastIndexOf('.') + 1).toLowerCase(Locale.ROOT);
  }

  /**
   * Reads a file that {@link #mayBePack}.
   *
   * @throws InvalidPluginException if it is empty, too large, or not text
   */
  public static PackFile read(Path file) throws IOException {
    if (Files.size(file) > MAX_MEGABYTES << 20) {
      throw BoundedJarFile.invalid("pack.large", MAX_MEGABYTES);
    }
    PackFile pack = new PackFile(String.valueOf(file.getFileName()), Files.readAllBytes(file));
    if (pack.content.length == 0) {
      throw BoundedJarFile.empty();
    } else if (pack.text().indexOf('\0') >= 0) {
      throw BoundedJarFile.invalid("pack.binary");
    }
    return pack;
  }

  /** The file in a jar that {@link #toJar} made. */
  public static PackFile fromJar(Path file) throws IOException {
    try (BoundedJarFile jar = BoundedJarFile.open(file)) {
      return in(jar);
    }
  }

  static PackFile in(BoundedJarFile jar) {
    String name = jar.headers().value(HEADER);
    return jar.read(ENTRY)
        .filter(content -> isPackName(name) && content.length <= MAX_MEGABYTES << 20)
        .map(content -> new PackFile(name, content))
        .orElseThrow(() -> BoundedJarFile.invalid("damaged", ENTRY));
  }

  /** The text that a game is given, without the end-of-file mark of old editors. */
  public String text() {
    return TextFiles.decode(content).replace("\u001a", "");
  }

  /** What the rest of the host knows of it. */
  public BundleMetadata metadata() {
    String stem = name.substring(0, name.lastIndexOf('.'));
    String symbolicName =
        BundleMetadata.PACK_PREFIX + extensionOf(name) + "." + PluginLookup.packId(stem);
    return new BundleMetadata(
        PluginKind.PACK,
        symbolicName,
        "1.0.0",
        Map.of(Language.ENGLISH.code(), ManifestHeaders.oneLine(stem)),
        "",
        null,
        0,
        List.of(),
        Map.of(Constants.BUNDLE_SYMBOLICNAME, symbolicName, HEADER, name),
        List.of());
  }

  /** The jar. The same name and content give the same bytes on any computer. */
  public byte[] toJar() throws IOException {
    Manifest manifest = new Manifest();
    manifest.getMainAttributes().put(Attributes.Name.MANIFEST_VERSION, "1.0");
    manifest.getMainAttributes().putValue(HEADER, name);
    ByteArrayOutputStream headers = new ByteArrayOutputStream();
    manifest.write(headers);
    ByteArrayOutputStream jar = new ByteArrayOutputStream();
    try (ZipOutputStream zip = new ZipOutputStream(jar)) {
      store(zip, JarFile.MANIFEST_NAME, headers.toByteArray());
      store(zip, ENTRY, content);
    }
    return jar.toByteArray();
  }

  private static void store(ZipOutputStream zip, String entryName, byte[] bytes)
      throws IOException {
    CRC32 checksum = new CRC32();
    checksum.update(bytes);
    ZipEntry entry = new ZipEntry(entryName);
    entry.setMethod(ZipEntry.STORED);
    entry.setSize(bytes.length);
    entry.setCrc(checksum.getValue());
    entry.setTimeLocal(LocalDateTime.of(2000, 1, 1, 0, 0));
    zip.putNextEntry(entry);
    zip.write(bytes);
  }
}
