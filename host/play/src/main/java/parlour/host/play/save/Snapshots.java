package parlour.host.play.save;

import java.util.ArrayList;
import java.util.List;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;
import parlour.host.play.save.JournalEntry.Snapshot;

/** A bounded set of snapshots: the first, the latest few, and the rest spread evenly. */
final class Snapshots {
  private static final int MAX_SNAPSHOTS = 64;
  private static final int RECENT = 16;

  private final NavigableMap<Integer, Snapshot> byStep = new TreeMap<>();

  void startAt(Snapshot first) {
    byStep.clear();
    add(first);
  }

  void add(Snapshot snapshot) {
    byStep.put(snapshot.step(), snapshot);
    if (byStep.size() > MAX_SNAPSHOTS) {
      byStep.remove(leastUseful());
    }
  }

  void dropAfter(int step) {
    byStep.tailMap(step, false).clear();
  }

  Snapshot atOrBefore(int step) {
    return Objects.requireNonNull(byStep.floorEntry(step), "no snapshot that early").getValue();
  }

  List<Snapshot> between(int after, int last) {
    return List.copyOf(byStep.subMap(after, false, last, true).values());
  }

  /** The step whose snapshot leaves the smallest gap when it goes. */
  private int leastUseful() {
    List<Integer> steps = new ArrayList<>(byStep.keySet());
    int least = 1;
    for (int i = 2; i < steps.size() - RECENT; i++) {
      if (steps.get(i + 1) - steps.get(i - 1) < steps.get(least + 1) - steps.get(least - 1)) {
        least = i;
      }
    }
    return steps.get(least);
  }
}
