package parlour.host.plugins.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import java.util.zip.CRC32;

/**
 * What the file system says of a file or folder, by which a change shows without reading it.
 *
 * @param changed when it was last written, in milliseconds
 * @param isSettled whether it is old enough that another write would give another stamp
 */
record FileStamp(String value, long changed, boolean isSettled) {
  private static final int MAX_DEPTH = 8;
  private static final int MAX_FILES = 10_000;
  private static final boolean UNIX =
      FileSystems.getDefault().supportedFileAttributeViews().contains("unix");

  /** The stamp of a file, or of all that is in a folder. */
  static FileStamp of(Path path) throws IOException {
    if (!Files.isDirectory(path)) {
      return ofFile(path);
    }
    CRC32 all = new CRC32();
    long changed = 0;
    boolean settled = true;
    for (Path file : treeOf(path)) {
      FileStamp stamp = Files.exists(file) ? ofFile(file) : new FileStamp("", 0, true);
      all.update((file + stamp.value()).getBytes(UTF_8));
      changed = Math.max(changed, stamp.changed());
      settled &= stamp.isSettled();
    }
    return new FileStamp(changed + "/" + all.getValue(), changed, settled);
  }

  /** The stamp's value, or the empty string if there is no such file. */
  static String valueOf(Path path) {
    try {
      return of(path).value();
    } catch (IOException e) {
      return "";
    }
  }

  /** Whether a file or folder has a settled stamp. */
  static boolean isSettled(Path path) {
    try {
      return of(path).isSettled();
    } catch (IOException e) {
      return false;
    }
  }

  /** A folder and what is in it, as far as a theme could reach. */
  static List<Path> treeOf(Path folder) throws IOException {
    Path real = folder.toRealPath();
    try (Stream<Path> files = Files.walk(real, MAX_DEPTH)) {
      return files.limit(MAX_FILES).sorted().toList();
    } catch (UncheckedIOException e) {
      throw e.getCause();
    }
  }

  private static FileStamp ofFile(Path file) throws IOException {
    BasicFileAttributes attributes = Files.readAttributes(file, BasicFileAttributes.class);
    // A copy can keep its modification time, but never its change time.
    FileTime changed =
        UNIX ? (FileTime) Files.getAttribute(file, "unix:ctime") : attributes.lastModifiedTime();
    long clockStep = changed.toMillis() % 1000 == 0 ? 2000 : 25;
    return new FileStamp(
        String.join(
            "/",
            Long.toString(attributes.size()),
            Long.toString(attributes.lastModifiedTime().toMillis()),
            Long.toString(changed.to(TimeUnit.NANOSECONDS)),
            Integer.toString(Objects.hashCode(attributes.fileKey()))),
        changed.toMillis(),
        Math.abs(System.currentTimeMillis() - changed.toMillis()) > clockStep);
  }
}
