package parlour.host.launcher;

import static java.nio.file.attribute.PosixFilePermissions.asFileAttribute;
import static java.nio.file.attribute.PosixFilePermissions.fromString;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Objects;

/**
 * A folder for this process's bundle cache. Felix's cache survives neither a crash nor a second
 * process, so each run has a new one, named for its process so that a later run can delete it.
 */
record FrameworkCacheFolder(Path folder) {
  private static final String PREFIX = "parlour-run-";

  static FrameworkCacheFolder create(Path profile) throws IOException {
    String name = PREFIX + ProcessHandle.current().pid() + "-";
    FrameworkCacheFolder cache;
    try {
      cache =
          new FrameworkCacheFolder(
              createPrivateFolder(Path.of(System.getProperty("java.io.tmpdir", "")), name));
    } catch (IOException noTemporaryFolder) {
      cache =
          new FrameworkCacheFolder(
              createPrivateFolder(Files.createDirectories(profile.resolve("cache")), name));
    }
    cache.deleteThoseOfDeadProcesses();
    return cache;
  }

  void delete() {
    delete(folder.toFile());
  }

  private static void delete(File file) {
    File[] children = Files.isSymbolicLink(file.toPath()) ? null : file.listFiles();
    for (File child : children == null ? new File[0] : children) {
      delete(child);
    }
    file.delete();
  }

  /** Creating fails if the name is taken, so it needs no secure random, which is slow to start. */
  private static Path createPrivateFolder(Path parent, String name) throws IOException {
    Path folder = parent.resolve(name + Long.toHexString(System.nanoTime()));
    return parent.getFileSystem().supportedFileAttributeViews().contains("posix")
        ? Files.createDirectory(folder, asFileAttribute(fromString("rwx------")))
        : Files.createDirectory(folder);
  }

  private void deleteThoseOfDeadProcesses() {
    File[] others = Objects.requireNonNull(folder.getParent()).toFile().listFiles();
    for (File other : others == null ? new File[0] : others) {
      String[] parts = other.getName().split("-", -1);
      if (other.getName().startsWith(PREFIX)
          && parts[2].matches("\\d{1,18}")
          && ProcessHandle.of(Long.parseLong(parts[2])).isEmpty()
          && hasSameOwner(other.toPath())) {
        delete(other);
      }
    }
  }

  private boolean hasSameOwner(Path other) {
    try {
      return Files.getOwner(other, LinkOption.NOFOLLOW_LINKS).equals(Files.getOwner(folder));
    } catch (IOException gone) {
      return false;
    }
  }
}
