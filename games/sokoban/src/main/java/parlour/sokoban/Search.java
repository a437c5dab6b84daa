package parlour.sokoban;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import parlour.api.Direction;
import parlour.api.Outlook;

/**
 * Looks for a solution from both ends at once, until the two {@link Frontier}s meet. If either runs
 * out of positions there is none. It can be stopped, and run on later.
 */
final class Search {
  /** Keeps a search to about 40 MB. A position takes about 100 bytes, and 2 more for each box. */
  private static final int MAX_BYTES = 40_000_000;

  private final Frontier pushes;
  private final Frontier pulls;
  private final int maxPositions;
  private Outlook outlook = Outlook.UNKNOWN;
  private List<Push> solution = List.of();

  /** A search from a position that is not solved, and has no stuck box. */
  Search(Warehouse warehouse) {
    Room room = warehouse.room();
    BitSet floor = room.floorAround(warehouse.keeper());
    int[] boxes = Arrays.stream(warehouse.boxes()).filter(floor::get).toArray();
    int[] goals = floor.stream().filter(room::isGoal).toArray();
    maxPositions = MAX_BYTES / (100 + 2 * boxes.length);
    pushes = new Frontier(warehouse, goals, true);
    pulls = new Frontier(warehouse, boxes, false);
    pushes.addStart(boxes, warehouse.keeper());
    // The last push leaves the keeper beside a goal.
    for (int goal : boxes.length == goals.length ? goals : new int[0]) {
      for (Direction direction : Room.DIRECTIONS) {
        int beside = goal + room.offset(direction);
        if (!room.isWall(beside) && !room.isGoal(beside)) {
          pulls.addStart(goals, beside);
        }
      }
    }
    // Both ends are visited first, so that a frontier which runs out has truly missed the other.
    pushes.visitNext();
    while (pulls.isStarting() && outlook == Outlook.UNKNOWN) {
      step(pulls);
    }
  }

  /** Visits up to so many positions, and says what is known then. */
  Outlook run(int positions) {
    for (int i = 0; i < positions && !isOver(); i++) {
      step(pushes.size() <= pulls.size() ? pushes : pulls);
    }
    return outlook;
  }

  /** Whether it has an answer, or has used up its memory. */
  boolean isOver() {
    if (outlook == Outlook.UNKNOWN && (pushes.isExhausted() || pulls.isExhausted())) {
      outlook = Outlook.LOST;
    }
    return outlook != Outlook.UNKNOWN || pushes.size() + pulls.size() > maxPositions;
  }

  /** Every push up to the win, once that is found. */
  List<Push> solution() {
    return solution;
  }

  private void step(Frontier frontier) {
    String position = frontier.visitNext();
    Frontier.Node pushed = pushes.visited(position);
    Frontier.Node pulled = pulls.visited(position);
    if (pushed != null && pulled != null) {
      List<Push> all = new ArrayList<>(pushed.pushes());
      Collections.reverse(all);
      all.addAll(pulled.pushes());
      solution = List.copyOf(all);
      outlook = Outlook.WINNABLE;
    }
  }
}
