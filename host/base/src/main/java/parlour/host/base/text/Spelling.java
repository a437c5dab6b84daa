package parlour.host.base.text;

import java.util.Collection;
import java.util.Comparator;
import java.util.Locale;
import java.util.Optional;

/** Finds what a mistyped name was meant to be. */
public final class Spelling {
  private static final int MAX_LENGTH = 64;

  private Spelling() {}

  /** The known name that is a slip or two away from {@code typed}, if there is one. */
  public static Optional<String> nearest(String typed, Collection<String> known) {
    if (typed.length() > MAX_LENGTH) {
      return Optional.empty();
    }
    return known.stream()
        .filter(name -> editDistance(typed, name) <= Math.max(1, name.length() / 3))
        .min(
            Comparator.<String>comparingInt(name -> editDistance(typed, name))
                .thenComparing(n -> n));
  }

  /** Counts letters added, dropped, changed or swapped with a neighbour. */
  private static int editDistance(String typed, String name) {
    char[] a = typed.toLowerCase(Locale.ROOT).toCharArray();
    char[] b = name.toLowerCase(Locale.ROOT).toCharArray();
    int[][] cost = new int[a.length + 1][b.length + 1];
    for (int i = 0; i <= a.length; i++) {
      for (int j = 0; j <= b.length; j++) {
        if (i == 0 || j == 0) {
          cost[i][j] = i + j;
          continue;
        }
        int changed = cost[i - 1][j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1);
        cost[i][j] = Math.min(changed, Math.min(cost[i - 1][j], cost[i][j - 1]) + 1);
        if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
          cost[i][j] = Math.min(cost[i][j], cost[i - 2][j - 2] + 1);
        }
      }
    }
    return cost[a.length][b.length];
  }
}
