package parlour.host.plugins.store;

import static java.nio.file.StandardWatchEventKinds.ENTRY_CREATE;
import static java.nio.file.StandardWatchEventKinds.ENTRY_DELETE;
import static java.nio.file.StandardWatchEventKinds.ENTRY_MODIFY;

import java.io.File;
import java.io.IOException;
import java.nio.file.ClosedWatchServiceException;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.WatchEvent;
import java.nio.file.WatchKey;
import java.nio.file.WatchService;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import parlour.host.base.thread.DaemonThreads;

/**
 * Reports changes on disk, once for each burst of them. What it cannot watch, its owner must poll.
 */
public final class FolderWatcher implements AutoCloseable {
  /** Deleting a file and copying its successor in counts as one change if this close together. */
  private static final long QUIET_MILLIS = 50;

  private static final long MAX_BURST_NANOS = TimeUnit.MILLISECONDS.toNanos(400);

  /** On Windows a watch holds its folder open, and then no folder above it can be moved. */
  private static final boolean WATCH_LOCKS_PARENTS = File.separatorChar == '\\';

  private final Set<Path> watchedFiles;
  private final Runnable onChange;
  private final @Nullable WatchService service = nativeService();
  private final Map<Path, WatchKey> keys = new HashMap<>();
  private volatile Set<Path> folders = Set.of();
  private boolean isComplete;

  /**
   * Starts watching.
   *
   * @param watchedFiles single files or folders that matter, though their neighbours do not
   * @param onChange called on the watcher's thread
   */
  public FolderWatcher(Set<Path> watchedFiles, Runnable onChange) {
    this.watchedFiles = watchedFiles;
    this.onChange = onChange;
    DaemonThreads.start("plug-ins watcher", this::watch);
  }

  /** Watches these folders from now on, and says whether any was not watched before. */
  public boolean watchFolders(Set<Path> wanted) {
    folders = Set.copyOf(wanted);
    Set<Path> all = new HashSet<>(wanted);
    all.removeIf(folder -> WATCH_LOCKS_PARENTS && !watchedFiles.contains(folder));
    watchedFiles.stream().map(Path::getParent).filter(Objects::nonNull).forEach(all::add);
    keys.forEach(
        (folder, key) -> {
          if (!all.contains(folder) || !Files.isDirectory(folder)) {
            key.cancel();
          }
        });
    keys.values().removeIf(key -> !key.isValid());
    boolean added = false;
    for (Path folder : all) {
      added |= register(folder);
    }
    isComplete = keys.keySet().containsAll(all) && all.containsAll(wanted);
    return added;
  }

  /** Whether every folder is being watched. */
  public boolean isComplete() {
    return isComplete;
  }

  @Override
  public void close() {
    try {
      if (service != null) {
        service.close();
      }
    } catch (IOException e) {
      // Its thread is a daemon, and nobody listens to it any more.
    }
  }

  /** Registers afresh each time, since another folder may have been moved to the same name. */
  private boolean register(Path folder) {
    try {
      if (service == null) {
        return false;
      }
      WatchKey key = folder.register(service, ENTRY_CREATE, ENTRY_DELETE, ENTRY_MODIFY);
      return !key.equals(keys.put(folder, key));
    } catch (IOException | ClosedWatchServiceException e) {
      keys.remove(folder);
      return false;
    }
  }

  private void watch() {
    try {
      while (service != null) {
        if (drain(service.take())) {
          long start = System.nanoTime();
          WatchKey more;
          while (System.nanoTime() - start < MAX_BURST_NANOS
              && (more = service.poll(QUIET_MILLIS, TimeUnit.MILLISECONDS)) != null) {
            drain(more);
          }
          onChange.run();
        }
      }
    } catch (InterruptedException | ClosedWatchServiceException e) {
      // Closed.
    }
  }

  /** Takes a key's events, and says whether any of them matters. */
  private boolean drain(WatchKey key) {
    Path folder = (Path) key.watchable();
    boolean matters =
        folders.contains(folder)
            || watchedFiles.stream().noneMatch(file -> folder.equals(file.getParent()));
    for (WatchEvent<?> event : key.pollEvents()) {
      matters |=
          !(event.context() instanceof Path name) || watchedFiles.contains(folder.resolve(name));
    }
    return !key.reset() || matters;
  }

  /** None where Java's own watching is a slow poll, as on macOS. */
  private static @Nullable WatchService nativeService() {
    try {
      WatchService service = FileSystems.getDefault().newWatchService();
      if (!service.getClass().getSimpleName().startsWith("Polling")) {
        return service;
      }
      service.close();
      return null;
    } catch (IOException | UnsupportedOperationException e) {
      return null;
    }
  }
}
