package parlour.host.base.event;

import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;

/** Those who want to know when something changes. They are told on the thread that changed it. */
public final class Watchers {
  private final List<Runnable> watchers = new CopyOnWriteArrayList<>();

  /** Adds a watcher, which must not block. */
  public Registration add(Runnable watcher) {
    watchers.add(watcher);
    return () -> watchers.remove(watcher);
  }

  /** Tells every watcher. */
  public void fire() {
    watchers.forEach(Runnable::run);
  }
}
