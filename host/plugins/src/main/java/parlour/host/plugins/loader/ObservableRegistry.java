package parlour.host.plugins.loader;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.logging.Level;
import java.util.logging.Logger;
import parlour.host.base.event.Registration;
import parlour.host.base.event.Watchers;

/** The active plug-ins of one kind: the shipped first, each group by id. Safe for any thread. */
final class ObservableRegistry<T> {
  private final Map<String, Item<T>> items = new TreeMap<>();
  private final Watchers watchers = new Watchers();
  private volatile List<T> all = List.of();
  private boolean changed;

  List<T> all() {
    return all;
  }

  /** Adds an item in place of any with its id. */
  synchronized void put(String id, boolean shipped, T item) {
    items.put(id, new Item<>(shipped, item));
    update();
  }

  synchronized void remove(String id) {
    items.remove(id);
    update();
  }

  Registration watch(Runnable watcher) {
    return watchers.add(logging(watcher));
  }

  /** Tells the watchers, if anything was put or removed since the last call. */
  void fireIfChanged() {
    synchronized (this) {
      if (!changed) {
        return;
      }
      changed = false;
    }
    watchers.fire();
  }

  /** A watcher whose exception is logged, and so cannot stop a change of plug-ins halfway. */
  static Runnable logging(Runnable watcher) {
    return () -> {
      try {
        watcher.run();
      } catch (RuntimeException e) {
        Logger.getLogger("parlour").log(Level.WARNING, "A watcher of the plug-ins failed", e);
      }
    };
  }

  private void update() {
    List<T> next =
        items.values().stream()
            .sorted(Comparator.comparing(item -> !item.shipped()))
            .map(Item::value)
            .toList();
    changed |= !next.equals(all);
    all = next;
  }

  private record Item<T>(boolean shipped, T value) {}
}
