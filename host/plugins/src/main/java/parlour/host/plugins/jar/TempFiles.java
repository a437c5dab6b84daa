package parlour.host.plugins.jar;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A temporary folder that is made when first needed, and the deletion of files left behind. */
public final class TempFiles implements AutoCloseable {
  /** How long an unused file stays, since another process may be about to use it. */
  private static final Duration MIN_AGE = Duration.ofMinutes(2);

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

  /**
   * Deletes the old files in a folder that are unused, or were left by a killed process's write.
   */
  public static void deleteStale(Path folder, Predicate<String> isUnused) {
    long old = System.currentTimeMillis() - MIN_AGE.toMillis();
    for (Path file : filesIn(folder)) {
      String name = file.getFileName().toString();
      boolean isPartial = name.startsWith(".") && name.matches("\\.[0-9a-f]{8,16}\\.tmp");
      if ((isPartial || isUnused.test(name)) && file.toFile().lastModified() < old) {
        delete(file);
      }
    }
  }
}
