package parlour.host.plugins.store;

import static java.nio.file.StandardWatchEventKinds.ENTRY_CREATE;
import static java.nio.file.StandardWatchEventKinds.ENTRY_DELETE;
import static java.nio.file.StandardWatchEventKinds.ENTRY_MODIFY;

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
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/**
 * Notices changes on disk. It sleeps until the system reports one, and polls only while some folder
 * cannot be watched, or where Java's own watching is a slow poll, as on macOS.
 */
public final class FolderWatcher implements AutoCloseable {
  private static final long POLL_MILLIS = 300;

  /** Deleting a file and copying its successor in counts as one change if this close together. */
  private static final long QUIET_MILLIS = 50;

  private static final long MAX_BURST_NANOS = TimeUnit.MILLISECONDS.toNanos(400);

  private final Set<Path> watchedFiles;
  private final Runnable onChange;
  private final @Nullable WatchService service = promptService();
  private final Map<Path, WatchKey> keys = new HashMap<>();
  private final Thread watcher = daemon("plug-ins lookout", this::watch);
  private final Thread poller = daemon("plug-ins poll", this::poll);
  private volatile Set<Path> folders = Set.of();
  private volatile boolean needsPolling;
  private volatile boolean closed;

  /**
   * Starts a lookout.
   *
   * @param watchedFiles single files or folders that matter, though their neighbours do not
   * @param onChange called on the lookout's thread, once for each burst of changes
   */
  public FolderWatcher(Set<Path> watchedFiles, Runnable onChange) {
    this.watchedFiles = watchedFiles;
    this.onChange = onChange;
    watcher.start();
    poller.start();
  }

  /** Watches these folders from now on, and says whether any was not watched before. */
  public boolean watchFolders(Set<Path> wanted) {
    folders = Set.copyOf(wanted);
    Set<Path> all = new HashSet<>(wanted);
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
    needsPolling = !keys.keySet().containsAll(all);
    if (needsPolling) {
      LockSupport.unpark(poller);
    }
    return added;
  }

  @Override
  public void close() {
    closed = true;
    LockSupport.unpark(poller);
    try {
      if (service != null) {
        service.close();
      }
    } catch (IOException e) {
      // The threads are daemons, and nobody listens to them any more.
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
        if (matters(service.take())) {
          long start = System.nanoTime();
          WatchKey more;
          while (System.nanoTime() - start < MAX_BURST_NANOS
              && (more = service.poll(QUIET_MILLIS, TimeUnit.MILLISECONDS)) != null) {
            matters(more);
          }
          onChange.run();
        }
      }
    } catch (InterruptedException | ClosedWatchServiceException e) {
      // Closed.
    }
  }

  private void poll() {
    while (!closed) {
      if (!needsPolling) {
        LockSupport.park();
        continue;
      }
      try {
        Thread.sleep(POLL_MILLIS);
      } catch (InterruptedException e) {
        return;
      }
      onChange.run();
    }
  }

  private boolean matters(WatchKey key) {
    Path folder = (Path) key.watchable();
    boolean onlyLandmarks =
        !folders.contains(folder)
            && watchedFiles.stream().anyMatch(mark -> folder.equals(mark.getParent()));
    boolean matters = !onlyLandmarks;
    for (WatchEvent<?> event : key.pollEvents()) {
      matters |=
          !(event.context() instanceof Path name) || watchedFiles.contains(folder.resolve(name));
    }
    return !key.reset() || matters;
  }

  private static @Nullable WatchService promptService() {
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

  private static Thread daemon(String name, Runnable work) {
    Thread thread = new Thread(work, name);
    thread.setDaemon(true);
    return thread;
  }
}
