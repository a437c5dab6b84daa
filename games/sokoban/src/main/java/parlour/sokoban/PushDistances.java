package parlour.sokoban;

import java.util.Arrays;
import parlour.api.Direction;

/** How many pushes or pulls it takes to move a box that is alone in a room. */
final class PushDistances {
  /** Stands for a cell that the box cannot get to; more than any real distance. */
  static final int NEVER = 20_000;

  private PushDistances() {}

  /**
   * For each cell, the fewest pushes that bring a box there from the nearest of {@code starts}; or
   * if {@code pulling} the fewest pulls, which are the pushes back from there.
   */
  static int[] from(Room room, int[] starts, boolean pulling) {
    int[] distance = new int[room.size()];
    Arrays.fill(distance, NEVER);
    Arrays.stream(starts).forEach(start -> distance[start] = 0);
    int[] queue = Arrays.copyOf(starts, room.size());
    for (int i = 0, count = starts.length; i < count; i++) {
      int box = queue[i];
      for (Direction direction : Room.DIRECTIONS) {
        int next = box + room.offset(direction);
        int keeper = pulling ? next + room.offset(direction) : box - room.offset(direction);
        if (!room.isWall(next) && !room.isWall(keeper) && distance[next] == NEVER) {
          distance[next] = distance[box] + 1;
          queue[count++] = next;
        }
      }
    }
    return distance;
  }
}
