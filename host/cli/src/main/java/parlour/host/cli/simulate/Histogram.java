package parlour.host.cli.simulate;

import java.util.HashMap;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;

/** How often each value came up. */
final class Histogram {
  private final Map<Long, Integer> counts = new HashMap<>();

  void add(long value) {
    counts.merge(value, 1, Integer::sum);
  }

  void addAll(Histogram other) {
    other.counts.forEach((value, count) -> counts.merge(value, count, Integer::sum));
  }

  NavigableMap<Long, Integer> counts() {
    return new TreeMap<>(counts);
  }

  long size() {
    return counts.values().stream().mapToLong(count -> count).sum();
  }

  double mean() {
    return counts().entrySet().stream()
            .mapToDouble(each -> (double) each.getKey() * each.getValue())
            .sum()
        / size();
  }

  /** The least value that this share of them, from 0 to 1, does not exceed. */
  long quantile(double share) {
    long wanted = (long) Math.ceil(share * size());
    for (Map.Entry<Long, Integer> each : counts().entrySet()) {
      wanted -= each.getValue();
      if (wanted <= 0) {
        return each.getKey();
      }
    }
    throw new IllegalStateException("There are no values");
  }
}
