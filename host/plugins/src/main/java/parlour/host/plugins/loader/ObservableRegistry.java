package parlour.host.plugins.loader;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.logging.Level;
import java.util.logging.Logger;
import parlour.host.base.event.Registration;
import parlour.host.base.event.Watchers;

/** What is on offer of one kind: the shipped first, each group by id. One thread changes it. */
final class ObservableRegistry<T> {
  private final Map<String, Item<T>> items = new TreeMap<>();
  private final Watchers watchers = new Watchers();
  private volatile List<T> all = List.of();

  List<T> all() {
    return all;
  }

  /** Offers an item in place of any with its id. Nobody is told until {@link #tell}. */
  void put(String id, boolean shipped, T item) {
    items.put(id, new Item<>(shipped, item));
    sort();
  }

  void remove(String id) {
    items.remove(id);
    sort();
  }

  Registration watch(Runnable watcher) {
    return watchers.add(harmless(watcher));
  }

  void tell() {
    watchers.fire();
  }

  /** A watcher whose fault cannot stop a change of plug-ins halfway. */
  static Runnable harmless(Runnable watcher) {
    return () -> {
      try {
        watcher.run();
      } catch (RuntimeException e) {
        Logger.getLogger("parlour").log(Level.WARNING, "A watcher of the plug-ins failed", e);
      }
    };
  }

  private void sort() {
    all =
        items.values().stream()
            .sorted(Comparator.comparing(item -> !item.shipped()))
            .map(Item::value)
            .toList();
  }

  private record Item<T>(boolean shipped, T value) {}
}
