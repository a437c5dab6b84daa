package parlour.host.art.cache;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import parlour.host.art.Picture;

/**
 * Pictures by key, in memory and in a folder, each within a budget of bytes. Safe for any thread,
 * and for several processes on one folder. It never fails: whatever goes wrong is a miss.
 */
public final class PictureCache {
  private static final long BLOCK_BYTES = 4096;

  private final Path folder;
  private final Path shipped;
  private final long diskBudget;
  private final LruCache<Picture> memory;

  /** How much may be written before the folder is measured again. */
  private long bytesUntilTrim;

  /** Makes a cache that also reads, and never changes, the pictures in {@code shipped}. */
  public PictureCache(Path folder, Path shipped, long memoryBudget, long diskBudget) {
    this.shipped = shipped;
    this.folder = folder;
    this.diskBudget = diskBudget;
    this.memory = new LruCache<>(memoryBudget, PictureCache::bytes);
  }

  /** The picture under a key, if it is still kept. */
  public Optional<Picture> get(String key) {
    Optional<Picture> held = memory.get(key);
    if (held.isPresent()) {
      return held;
    }
    Optional<Picture> stored = read(folder, key);
    if (stored.isPresent()) {
      markUsed(file(folder, key));
    } else {
      stored = read(shipped, key);
    }
    stored.ifPresent(picture -> memory.put(key, picture));
    return stored;
  }

  /** Keeps a picture. */
  public void put(String key, Picture picture) {
    memory.put(key, picture);
    long bytes = bytes(picture) + key.length() + BLOCK_BYTES;
    if (bytes > diskBudget / 4) {
      return;
    }
    Path temporary =
        folder.resolve(Long.toHexString(ThreadLocalRandom.current().nextLong()) + ".tmp");
    try {
      if (!Files.isDirectory(folder)) {
        Files.createDirectories(folder);
      }
      trimFor(bytes);
      try {
        PictureFile.write(temporary, key, picture);
        Files.move(temporary, file(folder, key), ATOMIC_MOVE);
      } finally {
        Files.deleteIfExists(temporary);
      }
    } catch (IOException unwritable) {
      // A full or read-only disk only means painting again at the next start.
    }
  }

  /** Deletes the files that were used longest ago, and with them any draft that a crash left. */
  private synchronized void trimFor(long bytes) {
    if (bytesUntilTrim < bytes) {
      record Kept(File file, long bytes, long used) {}
      List<Kept> kept = new ArrayList<>();
      for (File file : Objects.requireNonNullElse(folder.toFile().listFiles(), new File[0])) {
        kept.add(new Kept(file, file.length() + BLOCK_BYTES, file.lastModified()));
      }
      kept.sort(Comparator.comparingLong(Kept::used));
      bytesUntilTrim = diskBudget - kept.stream().mapToLong(Kept::bytes).sum();
      for (Kept oldest : kept) {
        if (bytesUntilTrim < diskBudget / 4 && oldest.file().delete()) {
          bytesUntilTrim += oldest.bytes();
        }
      }
      // Other processes write here too, so look again well before it could be full.
      bytesUntilTrim = diskBudget / 4;
    }
    bytesUntilTrim -= bytes;
  }

  private static Optional<Picture> read(Path folder, String key) {
    try {
      return Optional.of(PictureFile.read(file(folder, key), key));
    } catch (IOException missingOrGarbled) {
      return Optional.empty();
    }
  }

  private static void markUsed(Path file) {
    try {
      Files.setLastModifiedTime(file, FileTime.from(Instant.now()));
    } catch (IOException readOnly) {
      // Then nothing will be deleted either.
    }
  }

  // FNV-1a. The file holds the whole key, so a collision is only a miss.
  private static Path file(Path folder, String key) {
    long hash = 0xCBF29CE484222325L;
    for (int i = 0; i < key.length(); i++) {
      hash = (hash ^ key.charAt(i)) * 0x100000001B3L;
    }
    return folder.resolve(Long.toHexString(hash));
  }

  private static long bytes(Picture picture) {
    return 4L * picture.pixels().length;
  }
}
