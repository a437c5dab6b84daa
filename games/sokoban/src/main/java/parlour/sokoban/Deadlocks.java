package parlour.sokoban;

import java.util.BitSet;
import parlour.api.Direction;

/**
 * Finds boxes that can never reach a goal: those on a cell from which no goal can be reached, and
 * those that walls and other boxes hold fast. It misses subtler cases, and is never wrong.
 */
final class Deadlocks {
  private final Room room;
  private final BitSet floor;

  /** The cells from which a box alone in the room can be pushed to a goal. */
  private final boolean[] live;

  private final boolean[] held;
  private final int[] cluster;

  Deadlocks(Warehouse warehouse) {
    room = warehouse.room();
    floor = room.floorAround(warehouse.keeper());
    live = new boolean[room.size()];
    held = new boolean[room.size()];
    cluster = new int[warehouse.boxes().length];
    int[] goals = floor.stream().filter(room::isGoal).toArray();
    int[] pushes = PushDistances.from(room, goals, true);
    floor.stream().forEach(cell -> live[cell] = pushes[cell] < PushDistances.NEVER);
  }

  /** The cells of the boxes that can never be saved. */
  static BitSet stuckBoxes(Warehouse warehouse) {
    Deadlocks deadlocks = new Deadlocks(warehouse);
    Room room = warehouse.room();
    for (int box : warehouse.boxes()) {
      deadlocks.held[box] = deadlocks.floor.get(box);
    }
    deadlocks.release(warehouse.boxes(), warehouse.boxes().length);
    BitSet stuck = new BitSet();
    for (int box : warehouse.boxes()) {
      stuck.set(box, !room.isGoal(box) && (!deadlocks.live[box] || deadlocks.held[box]));
    }
    return stuck;
  }

  /**
   * Whether the box that was just pushed to a cell is stuck, or has made a box that it touches so.
   */
  boolean isFatal(int pushed, boolean[] occupied) {
    if (!live[pushed]) {
      return true;
    }
    if (canMove(pushed, occupied)) {
      return false;
    }
    int count = holdCluster(pushed, occupied);
    release(cluster, count);
    boolean fatal = false;
    for (int i = 0; i < count; i++) {
      fatal |= held[cluster[i]] && !room.isGoal(cluster[i]);
      held[cluster[i]] = false;
    }
    return fatal;
  }

  /** Takes every box that touches this one, directly or through others, to be held fast. */
  private int holdCluster(int box, boolean[] occupied) {
    int count = 0;
    cluster[count++] = box;
    held[box] = true;
    for (int i = 0; i < count; i++) {
      for (Direction direction : Room.DIRECTIONS) {
        int next = cluster[i] + room.offset(direction);
        if (occupied[next] && !held[next]) {
          held[next] = true;
          cluster[count++] = next;
        }
      }
    }
    return count;
  }

  /** Lets go of each box that could move once those let go before it have gone. */
  private void release(int[] boxes, int count) {
    for (boolean changed = true; changed; ) {
      changed = false;
      for (int i = 0; i < count; i++) {
        if (held[boxes[i]] && canMove(boxes[i], held)) {
          held[boxes[i]] = false;
          changed = true;
        }
      }
    }
  }

  private boolean canMove(int box, boolean[] obstacles) {
    return canMoveBetween(box - 1, box + 1, obstacles)
        || canMoveBetween(box - room.width(), box + room.width(), obstacles);
  }

  private boolean canMoveBetween(int one, int other, boolean[] obstacles) {
    return !room.isWall(one)
        && !room.isWall(other)
        && !obstacles[one]
        && !obstacles[other]
        && (live[one] || live[other]);
  }
}
