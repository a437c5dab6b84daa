package parlour.sokoban;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Queue;
import org.jspecify.annotations.Nullable;
import parlour.api.Direction;

/**
 * One direction of a {@link Search}: a best-first search by pushes from the start, or by pulls from
 * the solved room. Positions that differ only in where the keeper could walk to are one position.
 */
final class Frontier {
  /** How much more the way ahead counts than the way so far; solutions need not be the shortest. */
  private static final int ESTIMATE_WEIGHT = 3;

  /**
   * A position that waits its turn, or has been visited.
   *
   * @param boxes their cells, in any order
   * @param keeper the keeper's cell
   * @param depth the pushes or pulls that lead to it
   * @param cost its place in the queue
   * @param link how it was reached, unless the search starts from it
   */
  record Node(char[] boxes, int keeper, int depth, int cost, @Nullable Link link) {
    /** The pushes between it and the start of its search, the nearest first. */
    List<Push> pushes() {
      List<Push> pushes = new ArrayList<>();
      for (Link at = link; at != null; at = at.parent().link()) {
        pushes.add(at.push());
      }
      return pushes;
    }
  }

  /** The node before, and the push between the two as it is played forwards. */
  record Link(Node parent, Push push) {}

  private final Room room;
  private final boolean forwards;
  private final Estimate estimate;
  private final Deadlocks deadlocks;
  private final Queue<Node> open = new PriorityQueue<>(Comparator.comparingInt(Node::cost));
  private final Map<String, Node> visited = new HashMap<>();
  private final boolean[] occupied;
  private final int[] offsets;
  private final int[] queue;

  /** The number of the last visit in which the keeper could walk to each cell. */
  private final int[] reachedIn;

  private int visit;

  Frontier(Warehouse warehouse, int[] targets, boolean forwards) {
    room = warehouse.room();
    this.forwards = forwards;
    estimate = new Estimate(room, targets, forwards);
    deadlocks = new Deadlocks(warehouse);
    occupied = new boolean[room.size()];
    offsets = Room.DIRECTIONS.stream().mapToInt(room::offset).toArray();
    queue = new int[room.size()];
    reachedIn = new int[room.size()];
  }

  void addStart(int[] boxes, int keeper) {
    char[] cells = new char[boxes.length];
    for (int i = 0; i < boxes.length; i++) {
      cells[i] = (char) boxes[i];
    }
    open.add(new Node(cells, keeper, 0, 0, null));
  }

  boolean isExhausted() {
    return open.isEmpty();
  }

  /** Whether the next position is one that the search starts from. */
  boolean isStarting() {
    return !open.isEmpty() && open.element().depth() == 0;
  }

  /** How many positions it keeps in memory. */
  int size() {
    return open.size() + visited.size();
  }

  @Nullable Node visited(String position) {
    return visited.get(position);
  }

  /** Visits the best position, and returns its key: the same in both directions. */
  String visitNext() {
    Node node = open.remove();
    mark(node.boxes(), true);
    char[] key = Arrays.copyOf(node.boxes(), node.boxes().length + 1);
    Arrays.sort(key, 0, node.boxes().length);
    key[node.boxes().length] = (char) reachFrom(node.keeper());
    String position = new String(key);
    if (visited.putIfAbsent(position, node) == null) {
      for (int box = 0; box < node.boxes().length; box++) {
        for (Direction direction : Room.DIRECTIONS) {
          tryMove(node, box, direction);
        }
      }
    }
    mark(node.boxes(), false);
    return position;
  }

  private void tryMove(Node node, int box, Direction direction) {
    int offset = room.offset(direction);
    int from = node.boxes()[box];
    int to = from + offset;
    boolean legal =
        forwards
            ? reachedIn[from - offset] == visit && isFree(to) && !isFatal(from, to)
            : reachedIn[to] == visit && isFree(to + offset) && estimate.canArrive(to);
    if (legal) {
      char[] boxes = node.boxes().clone();
      boxes[box] = (char) to;
      int depth = node.depth() + 1;
      Push push = forwards ? new Push(from, direction) : new Push(to, direction.opposite());
      int cost = depth + ESTIMATE_WEIGHT * estimate.of(boxes);
      open.add(new Node(boxes, forwards ? from : to + offset, depth, cost, new Link(node, push)));
    }
  }

  private boolean isFatal(int from, int to) {
    occupied[from] = false;
    occupied[to] = true;
    boolean fatal = deadlocks.isFatal(to, occupied);
    occupied[to] = false;
    occupied[from] = true;
    return fatal;
  }

  /** Marks where the keeper can walk to, and returns the lowest of those cells. */
  private int reachFrom(int keeper) {
    reachedIn[keeper] = ++visit;
    queue[0] = keeper;
    int lowest = keeper;
    for (int i = 0, count = 1; i < count; i++) {
      for (int offset : offsets) {
        int next = queue[i] + offset;
        if (reachedIn[next] != visit && isFree(next)) {
          reachedIn[next] = visit;
          queue[count++] = next;
          lowest = Math.min(lowest, next);
        }
      }
    }
    return lowest;
  }

  private void mark(char[] boxes, boolean present) {
    for (int box : boxes) {
      occupied[box] = present;
    }
  }

  private boolean isFree(int cell) {
    return !occupied[cell] && !room.isWall(cell);
  }
}
