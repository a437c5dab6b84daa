package parlour.mahjong;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntConsumer;
import parlour.api.Spot;

/**
 * Which tiles block which, as tiles are taken away. A tile is free when nothing lies over it and
 * nothing touches its left side, or nothing its right. Tiles are numbered by their place in a list.
 */
final class Blockers {
  /** The ways in which one tile can be in another's way. */
  private static final int WAYS = 3;

  private static final int ABOVE = 0;
  private static final int LEFT = 1;
  private static final int RIGHT = 2;

  /** For each tile, the counts that it adds one to, as indexes of {@link #counts}. */
  private final int[][] blocks;

  private final int[] countsAtStart;

  /** For each tile and each way, how many tiles block it so. */
  private final int[] counts;

  Blockers(List<Spot> spots) {
    blocks = new int[spots.size()][];
    countsAtStart = new int[spots.size() * WAYS];
    int[] found = new int[spots.size()];
    for (int tile = 0; tile < spots.size(); tile++) {
      int count = 0;
      for (int other = 0; other < spots.size(); other++) {
        int way = way(spots.get(tile), spots.get(other));
        if (way >= 0) {
          found[count++] = other * WAYS + way;
          countsAtStart[other * WAYS + way]++;
        }
      }
      blocks[tile] = Arrays.copyOf(found, count);
    }
    counts = countsAtStart.clone();
  }

  boolean isCovered(int tile) {
    return counts[tile * WAYS + ABOVE] > 0;
  }

  boolean isFree(int tile) {
    return !isCovered(tile)
        && (counts[tile * WAYS + LEFT] == 0 || counts[tile * WAYS + RIGHT] == 0);
  }

  /** Puts every tile back, and reports those that are free then. */
  void reset(IntConsumer free) {
    System.arraycopy(countsAtStart, 0, counts, 0, counts.length);
    for (int tile = 0; tile < blocks.length; tile++) {
      if (isFree(tile)) {
        free.accept(tile);
      }
    }
  }

  /** Takes a free tile away, and reports each that this frees. */
  void remove(int tile, IntConsumer freed) {
    for (int index : blocks[tile]) {
      int other = index / WAYS;
      boolean wasFree = isFree(other);
      counts[index]--;
      if (!wasFree && isFree(other)) {
        freed.accept(other);
      }
    }
  }

  private static int way(Spot blocker, Spot blocked) {
    if (Spots.layer(blocker) > Spots.layer(blocked)) {
      return Spots.overlap(blocker, blocked) ? ABOVE : -1;
    }
    return Spots.touch(blocker, blocked) ? LEFT : Spots.touch(blocked, blocker) ? RIGHT : -1;
  }
}
