package parlour.sokoban;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import parlour.api.Direction;

/** Finds the steps that walk the keeper somewhere, or that push one box somewhere. */
final class Pathfinder {
  /** A box and the keeper after some pushes, with the steps since the position before. */
  private record Route(
      int box, int keeper, int pushes, int moves, List<Direction> steps, @Nullable Route before) {}

  private static final Comparator<Route> SHORTEST_FIRST =
      Comparator.comparingInt(Route::pushes)
          .thenComparingInt(Route::moves)
          .thenComparingInt(Route::box)
          .thenComparingInt(Route::keeper);

  private final Room room;
  private final int keeper;
  private final boolean[] occupied;
  private final int[] queue;
  private final Direction[] arrivedBy;

  /** The number of the last search that came to each cell, which saves clearing between them. */
  private final int[] visitedIn;

  private int search;

  Pathfinder(Warehouse warehouse) {
    room = warehouse.room();
    keeper = warehouse.keeper();
    occupied = warehouse.occupied();
    queue = new int[room.size()];
    arrivedBy = new Direction[room.size()];
    visitedIn = new int[room.size()];
  }

  /** The fewest steps to a cell that move no box. */
  Optional<List<Direction>> walk(int to) {
    return walk(keeper, to);
  }

  /** The steps that bring a box to a cell with the fewest pushes, and move no other box. */
  Optional<List<Direction>> push(int box, int to) {
    if (!room.floorAround(keeper).get(box)) {
      return Optional.empty();
    }
    Queue<Route> open = new PriorityQueue<>(SHORTEST_FIRST);
    Set<Integer> seen = new HashSet<>();
    open.add(new Route(box, keeper, 0, 0, List.of(), null));
    occupied[box] = false;
    while (!open.isEmpty() && open.element().box() != to) {
      Route route = open.remove();
      if (seen.add(route.box() * room.size() + route.keeper())) {
        extend(route, open);
      }
    }
    occupied[box] = true;
    Deque<Direction> steps = new ArrayDeque<>();
    for (Route route = open.peek(); route != null; route = route.before()) {
      for (int i = route.steps().size() - 1; i >= 0; i--) {
        steps.addFirst(route.steps().get(i));
      }
    }
    return open.isEmpty() ? Optional.empty() : Optional.of(List.copyOf(steps));
  }

  private void extend(Route route, Queue<Route> open) {
    occupied[route.box()] = true;
    for (Direction direction : Room.DIRECTIONS) {
      int ahead = route.box() + room.offset(direction);
      int behind = route.box() - room.offset(direction);
      Optional<List<Direction>> walk =
          isFree(ahead) ? walk(route.keeper(), behind) : Optional.empty();
      if (walk.isPresent()) {
        List<Direction> steps = new ArrayList<>(walk.get());
        steps.add(direction);
        open.add(
            new Route(
                ahead,
                route.box(),
                route.pushes() + 1,
                route.moves() + steps.size(),
                steps,
                route));
      }
    }
    occupied[route.box()] = false;
  }

  private Optional<List<Direction>> walk(int from, int to) {
    if (!isFree(to)) {
      return Optional.empty();
    }
    visitedIn[from] = ++search;
    queue[0] = from;
    for (int i = 0, count = 1; i < count && visitedIn[to] != search; i++) {
      for (Direction direction : Room.DIRECTIONS) {
        int next = queue[i] + room.offset(direction);
        if (visitedIn[next] != search && isFree(next)) {
          visitedIn[next] = search;
          arrivedBy[next] = direction;
          queue[count++] = next;
        }
      }
    }
    if (visitedIn[to] != search) {
      return Optional.empty();
    }
    Deque<Direction> steps = new ArrayDeque<>();
    for (int cell = to; cell != from; cell -= room.offset(arrivedBy[cell])) {
      steps.addFirst(arrivedBy[cell]);
    }
    return Optional.of(List.copyOf(steps));
  }

  private boolean isFree(int cell) {
    return !room.isWall(cell) && !occupied[cell];
  }
}
