package parlour.sokoban;

import java.util.Arrays;
import java.util.Comparator;
import java.util.stream.IntStream;

/** Guesses how far boxes are from their targets, by giving each the nearest that is not taken. */
final class Estimate {
  /** What a box costs when every target that it could reach is taken. */
  private static final int NO_TARGET = 12;

  private final int[][] distances;

  /** For each cell, the targets with the nearest first; worked out when it is first needed. */
  private final int[][] nearest;

  private final boolean[] taken;

  /** An estimate for boxes that are pushed to the targets, or else pulled to them. */
  Estimate(Room room, int[] targets, boolean pushed) {
    distances = new int[targets.length][];
    Arrays.setAll(distances, i -> PushDistances.from(room, new int[] {targets[i]}, pushed));
    nearest = new int[room.size()][];
    taken = new boolean[targets.length];
  }

  /** Whether a box on that cell can get to any target. */
  boolean canArrive(int cell) {
    return targetsFrom(cell).length > 0;
  }

  int of(char[] boxes) {
    Arrays.fill(taken, false);
    int sum = 0;
    // Boxes that have arrived choose first, so that they keep their targets.
    for (int box : boxes) {
      sum += hasArrived(box) ? takeTarget(box) : 0;
    }
    for (int box : boxes) {
      sum += hasArrived(box) ? 0 : takeTarget(box);
    }
    return sum;
  }

  private boolean hasArrived(int box) {
    return canArrive(box) && distances[targetsFrom(box)[0]][box] == 0;
  }

  private int takeTarget(int box) {
    for (int target : targetsFrom(box)) {
      if (!taken[target]) {
        taken[target] = true;
        return distances[target][box];
      }
    }
    return NO_TARGET;
  }

  private int[] targetsFrom(int cell) {
    if (nearest[cell] == null) {
      nearest[cell] =
          IntStream.range(0, distances.length)
              .filter(target -> distances[target][cell] < PushDistances.NEVER)
              .boxed()
              .sorted(Comparator.comparingInt(target -> distances[target][cell]))
              .mapToInt(target -> target)
              .toArray();
    }
    return nearest[cell];
  }
}
