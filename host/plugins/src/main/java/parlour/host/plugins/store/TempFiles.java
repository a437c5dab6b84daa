package parlour.host.plugins.store;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A temporary folder that is made when first needed, and the handling of files on their way. */
public final class TempFiles implements AutoCloseable {
  /** How long an unwanted file stays, since another process may be about to want it. */
  private static final Duration GRACE = Duration.ofMinutes(2);

  private @Nullable Path folder;

  /** The folder, which only this user can read. */
  public synchronized Path folder() throws IOException {
    if (folder == null) {
      folder = Files.createTempDirectory("parlour-");
    }
    return folder;
  }

  /** Deletes the folder and the files in it. */
  @Override
  public synchronized void close() {
    if (folder != null) {
      filesIn(folder).forEach(TempFiles::delete);
      delete(folder);
      folder = null;
    }
  }

  /** What is in a folder, by name; nothing if it cannot be listed. */
  public static List<Path> filesIn(Path folder) {
    try (Stream<Path> files = Files.list(folder)) {
      return files.sorted().toList();
    } catch (IOException | UncheckedIOException e) {
      return List.of();
    }
  }

  /** Deletes a file that can as well be deleted later, and says whether it did. */
  public static boolean delete(Path file) {
    try {
      return Files.deleteIfExists(file);
    } catch (IOException inUseOrReadOnly) {
      return false;
    }
  }

  /** Deletes the drafts that killed processes left in a folder, and old files with such names. */
  static void deleteStale(Path folder, Predicate<String> isUnwanted) {
    long old = System.currentTimeMillis() - GRACE.toMillis();
    for (Path file : filesIn(folder)) {
      String name = file.getFileName().toString();
      boolean isDraft = name.startsWith(".") && name.matches("\\.[0-9a-f]{8,16}\\.tmp");
      if ((isDraft || isUnwanted.test(name)) && file.toFile().lastModified() < old) {
        delete(file);
      }
    }
  }

  /** A new hidden name in a folder. */
  static Path newTempFileIn(Path folder) {
    return folder.resolve("." + Long.toHexString(ThreadLocalRandom.current().nextLong()) + ".tmp");
  }

  /** Gives a finished draft its real name, so that a crash leaves all of it or none. */
  static void commit(Path draft, Path file) throws IOException {
    try (FileChannel written = FileChannel.open(draft, StandardOpenOption.WRITE)) {
      written.force(false);
    }
    Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
  }
}
