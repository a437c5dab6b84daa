package parlour.host.play.save;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import parlour.host.base.text.MessageBundle;
import parlour.host.base.text.UserFacingException;

/**
 * This process's locks on slots. The operating system frees them when the process dies. They are
 * counted, so that a new game can be dealt before the one that it replaces is closed.
 */
final class SlotLocks {
  private static final MessageBundle TEXTS = MessageBundle.beside(SlotLocks.class);

  private final Map<Path, FileChannel> channels = new HashMap<>();
  private final Map<Path, Integer> holders = new HashMap<>();

  synchronized SaveSlot.WriteLock acquire(Path file) {
    try {
      if (!lock(file)) {
        throw taken();
      }
    } catch (IOException unwritable) {
      // Play goes on unsaved; the journal asks again, and reports it.
    }
    holders.merge(file, 1, Integer::sum);
    return new SaveSlot.WriteLock() {
      @Override
      public void require() throws IOException {
        if (!lock(file)) {
          throw new IOException(taken().getMessage());
        }
      }

      @Override
      public void close() {
        release(file);
      }
    };
  }

  private synchronized boolean lock(Path file) throws IOException {
    if (channels.containsKey(file)) {
      return true;
    }
    Path folder = Objects.requireNonNull(file.getParent());
    if (!Files.isDirectory(folder)) {
      Files.createDirectories(folder);
    }
    FileChannel channel = FileChannel.open(file, CREATE, WRITE);
    try {
      if (channel.tryLock() != null) {
        channels.put(file, channel);
      }
    } catch (OverlappingFileLockException e) {
      // Another framework in this process has it.
    } finally {
      if (!channels.containsKey(file)) {
        channel.close();
      }
    }
    return channels.containsKey(file);
  }

  private synchronized void release(Path file) {
    if (holders.merge(file, -1, Integer::sum) > 0) {
      return;
    }
    holders.remove(file);
    try (FileChannel channel = channels.remove(file)) {
      // Closing the channel frees the lock.
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static UserFacingException taken() {
    return TEXTS.error("save.locked");
  }
}
