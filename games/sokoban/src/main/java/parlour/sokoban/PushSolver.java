package parlour.sokoban;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import parlour.api.Advice;
import parlour.api.Budget;
import parlour.api.Direction;
import parlour.api.Move;
import parlour.api.Outlook;
import parlour.api.Solver;
import parlour.api.Spot;
import parlour.api.Text;

/**
 * Gives hints from a whole solution, or says why it has none. It remembers the last solution, so
 * that hints along it agree and cost nothing, and the last search, so that asking again goes on.
 */
final class PushSolver implements Solver<Warehouse> {
  /** With more, even preparing a search would outlast a hint. */
  private static final int MAX_BOXES = 200;

  private static final int POSITIONS_BETWEEN_ASKING = 64;

  /** Where the boxes are, whichever is which. */
  private record Arrangement(Room room, BitSet boxes) {
    static Arrangement of(Warehouse warehouse) {
      BitSet boxes = new BitSet();
      Arrays.stream(warehouse.boxes()).forEach(boxes::set);
      return new Arrangement(warehouse.room(), boxes);
    }
  }

  /** Where the keeper is at a point of a solution, and the pushes from there on. */
  private record Rest(int keeper, List<Push> pushes) {}

  private record Unfinished(Arrangement arrangement, int keeper, Search search) {}

  private final Map<Arrangement, List<Rest>> known = new HashMap<>();
  private @Nullable Unfinished unfinished;

  @Override
  public Advice advise(Warehouse warehouse, Budget budget) {
    if (warehouse.isSolved()) {
      return new Advice(List.of(), Outlook.WINNABLE);
    }
    if (warehouse.mustPush()) {
      return Advice.NONE.withReason(Text.of("hint.must-push"), List.of());
    }
    BitSet stuck = Deadlocks.stuckBoxes(warehouse);
    if (!stuck.isEmpty()) {
      List<Spot> spots = stuck.stream().mapToObj(warehouse.room()::spot).toList();
      return new Advice(List.of(), Outlook.LOST)
          .withReason(Text.of("hint.stuck", spots.size()), spots);
    }
    Optional<List<Push>> remembered = recall(warehouse);
    if (remembered.isPresent()) {
      return plan(warehouse, remembered.get());
    }
    if (warehouse.boxes().length > MAX_BOXES) {
      return Advice.NONE.withReason(Text.of("hint.too-hard"), List.of());
    }
    return search(warehouse, budget);
  }

  private Advice search(Warehouse warehouse, Budget budget) {
    Search search = resumeOrStart(warehouse);
    do {
      search.run(POSITIONS_BETWEEN_ASKING);
    } while (!search.isOver() && !budget.isSpent());
    Outlook outlook = search.run(0);
    unfinished =
        search.isOver()
            ? null
            : new Unfinished(Arrangement.of(warehouse), warehouse.keeper(), search);
    return switch (outlook) {
      case WINNABLE -> {
        remember(warehouse, search.solution());
        yield plan(warehouse, search.solution());
      }
      case LOST -> new Advice(List.of(), outlook).withReason(Text.of("hint.lost"), List.of());
      case UNKNOWN ->
          Advice.NONE.withReason(
              Text.of(search.isOver() ? "hint.too-hard" : "hint.no-time"), List.of());
    };
  }

  private Search resumeOrStart(Warehouse warehouse) {
    Unfinished last = unfinished;
    unfinished = null;
    boolean same =
        last != null
            && last.arrangement().equals(Arrangement.of(warehouse))
            && canWalk(warehouse, last.keeper());
    return last != null && same ? last.search() : new Search(warehouse);
  }

  private Optional<List<Push>> recall(Warehouse warehouse) {
    return known.getOrDefault(Arrangement.of(warehouse), List.of()).stream()
        .filter(rest -> canWalk(warehouse, rest.keeper()))
        .map(Rest::pushes)
        .min(Comparator.comparingInt(List::size));
  }

  private void remember(Warehouse start, List<Push> solution) {
    known.clear();
    Warehouse now = start;
    for (int i = 0; i < solution.size(); i++) {
      known
          .computeIfAbsent(Arrangement.of(now), arrangement -> new ArrayList<>())
          .add(new Rest(now.keeper(), solution.subList(i, solution.size())));
      for (Direction step : solution.get(i).steps(now)) {
        now = now.afterStep(step);
      }
    }
  }

  private static boolean canWalk(Warehouse warehouse, int cell) {
    return new Pathfinder(warehouse).walk(cell).isPresent();
  }

  /** Every step up to the win, with the next push pointed out. */
  private static Advice plan(Warehouse start, List<Push> pushes) {
    List<Move> moves = new ArrayList<>();
    Warehouse now = start;
    for (Push push : pushes) {
      for (Direction step : push.steps(now)) {
        moves.add(new Move.Slide(step));
        now = now.afterStep(step);
      }
    }
    Push next = pushes.get(0);
    Text reason = Text.of("hint.push-" + next.direction().name().toLowerCase(Locale.ROOT));
    return new Advice(moves, Outlook.WINNABLE)
        .withReason(reason, List.of(start.room().spot(next.box())));
  }
}
