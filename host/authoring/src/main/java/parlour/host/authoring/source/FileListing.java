package parlour.host.authoring.source;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static parlour.host.authoring.source.ThemeSource.TEXTS;

import java.io.BufferedInputStream;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveInputStream;
import org.apache.commons.compress.compressors.bzip2.BZip2CompressorInputStream;
import org.tukaani.xz.XZInputStream;
import parlour.host.art.design.ThemeLimits;

/**
 * Collects the files of folders and archives by path, within the limits and without system files.
 */
final class FileListing {
  private static final int MAX_XZ_KILOBYTES = 128 << 10;

  /** Western Windows writes accented letters as bytes that are no letters in any other encoding. */
  private static final Pattern CODE_PAGE_850 =
      Pattern.compile("[\\x80-\\x91\\x93-\\x9F]|[a-z][\\xA1-\\xA5]");

  private final String name;
  private final Map<String, SourceFile> files = new TreeMap<>();
  private int seen;

  /** {@code name} is what errors call the source. */
  FileListing(String name) {
    this.name = name;
  }

  Map<String, SourceFile> files() {
    return files;
  }

  /** Adds one file under its name, with a number if that is taken. */
  void addFile(Path file) throws IOException {
    count(1);
    String own = SourceNames.ofFile(file);
    add(files.containsKey(own) ? seen + "/" + own : own, SourceFile.of(file));
  }

  void addFolder(Path root) throws IOException {
    String prefix = SourceNames.ofPath(root);
    Files.walkFileTree(
        root,
        new SimpleFileVisitor<>() {
          @Override
          public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes about) {
            count(folder.equals(root) ? 0 : 1);
            boolean built =
                folder.endsWith("target") && Files.exists(folder.resolveSibling("pom.xml"));
            return !folder.equals(root)
                    && (built || SourceNames.isSystemFile(SourceNames.ofFile(folder)))
                ? FileVisitResult.SKIP_SUBTREE
                : FileVisitResult.CONTINUE;
          }

          @Override
          public FileVisitResult visitFile(Path file, BasicFileAttributes about)
              throws IOException {
            boolean inside = Files.isRegularFile(file) && file.toRealPath().startsWith(root);
            return visit(
                file,
                inside
                    ? SourceFile.of(file)
                    : new SourceFile(
                        0,
                        () -> {
                          throw TEXTS.error("link.outside");
                        }));
          }

          @Override
          public FileVisitResult visitFileFailed(Path file, IOException e) throws IOException {
            return file.equals(root)
                ? super.visitFileFailed(file, e)
                : visit(
                    file,
                    new SourceFile(
                        0,
                        () -> {
                          throw e;
                        }));
          }

          private FileVisitResult visit(Path file, SourceFile content) {
            count(1);
            add(
                SourceNames.ofPath(file).substring(prefix.length()).replaceFirst("/$", ""),
                content);
            return FileVisitResult.CONTINUE;
          }
        });
  }

  /** Adds the entries of a zip that was opened as Latin-1. */
  void addZip(ZipFile zip) throws IOException {
    count(zip.size());
    long bytes = 0;
    Iterator<String> names = names(zip).iterator();
    for (ZipEntry entry : zip.stream().toList()) {
      bytes += Math.min(Integer.MAX_VALUE + 2L, Math.max(0, entry.getSize()));
      requireWithin(bytes, ThemeLimits.ZIP_MB);
      addEntry(names.next(), new SourceFile(entry.getSize(), () -> zip.getInputStream(entry)));
    }
  }

  /** A tar can only be read from its start, so its files are held in memory. */
  void addTar(Path file) throws IOException {
    try (InputStream packed = new BufferedInputStream(Files.newInputStream(file));
        TarArchiveInputStream tar =
            new TarArchiveInputStream(unpacking(file, packed), UTF_8.name())) {
      long bytes = 0;
      for (TarArchiveEntry entry = tar.getNextEntry(); entry != null; entry = tar.getNextEntry()) {
        count(1);
        bytes += Math.min(Integer.MAX_VALUE, entry.getRealSize());
        requireWithin(bytes, ThemeLimits.THEME_MB);
        if (entry.isFile() && !entry.isSymbolicLink() && !entry.isLink()) {
          byte[] content =
              entry.getRealSize() > ThemeLimits.FILE_MB << 20 ? new byte[0] : tar.readAllBytes();
          addEntry(
              entry.getName(),
              new SourceFile(entry.getRealSize(), () -> new ByteArrayInputStream(content)));
        }
      }
    }
  }

  private static InputStream unpacking(Path file, InputStream in) throws IOException {
    return switch (SourceNames.extension(SourceNames.ofFile(file))) {
      case "gz", "tgz" -> new GZIPInputStream(in);
      case "bz2", "tbz2" -> new BZip2CompressorInputStream(in);
      case "xz", "txz" -> new XZInputStream(in, MAX_XZ_KILOBYTES);
      default -> in;
    };
  }

  private static List<String> names(ZipFile zip) {
    List<String> raw = zip.stream().map(ZipEntry::getName).toList();
    List<String> guessed = SourceNames.decoded(raw);
    String all = String.join("/", raw);
    boolean singleBytes =
        String.join("/", guessed).length() == all.length() && all.chars().allMatch(c -> c < 256);
    return singleBytes && CODE_PAGE_850.matcher(all).find()
        ? raw.stream()
            .map(
                name ->
                    new String(name.getBytes(ISO_8859_1), Charset.forName("IBM850"))
                        .replaceAll("\\p{Cc}", " "))
            .toList()
        : guessed;
  }

  private void addEntry(String written, SourceFile file) {
    add(written.replace('\\', '/').replaceFirst("^(\\.?/)++", ""), file);
  }

  private void add(String path, SourceFile file) {
    if (Stream.of(path.split("/", -1)).noneMatch(SourceNames::isSystemFile)) {
      files.putIfAbsent(path, file);
    }
  }

  private void count(int more) {
    seen += more;
    if (seen > ThemeLimits.FILES) {
      throw TEXTS.error("limit.files", name, ThemeLimits.FILES);
    }
  }

  private void requireWithin(long bytes, int megabytes) {
    if (bytes > (long) megabytes << 20) {
      throw TEXTS.error("limit.size", name, megabytes);
    }
  }
}
