package parlour.host.stage.input;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import parlour.api.Box;
import parlour.api.Direction;
import parlour.api.Move;
import parlour.api.Spot;
import parlour.api.Sprite;

/** The path of a stroke that is being drawn. */
final class StrokeBuilder {
  private final List<Spot> path = new ArrayList<>();
  private final Sprite first;
  private final boolean straight;
  private boolean marking;

  StrokeBuilder(Sprite first, boolean straight, boolean marking) {
    this.first = first;
    this.straight = straight && SpotIndex.isCell(SpotIndex.spot(first));
    this.marking = marking;
    path.add(SpotIndex.spot(first));
  }

  Move.Stroke move() {
    return new Move.Stroke(path, marking);
  }

  Spot end() {
    return path.get(path.size() - 1);
  }

  boolean isStraight() {
    return straight;
  }

  void setMarking() {
    marking = true;
  }

  /** Goes on to a spot, or takes the last step back. A straight stroke does not turn. */
  void extendTo(Spot spot) {
    int size = path.size();
    if (size > 1 && path.get(size - 2).equals(spot)) {
      path.remove(size - 1);
    } else if (!spot.equals(end()) && size < Move.Stroke.MAX_SPOTS && isInLine(spot)) {
      path.add(spot);
    }
  }

  /** Redraws a straight stroke along its first cell's row or column, as near a point as it gets. */
  void pointAt(double x, double y, SpotIndex spots) {
    Box start = first.box();
    Direction direction = PointerInput.direction(x - start.centreX(), y - start.centreY());
    ToDoubleFunction<Sprite> away =
        cell -> Math.hypot(x - cell.box().centreX(), y - cell.box().centreY());
    path.subList(1, path.size()).clear();
    Sprite last = first;
    for (Optional<Sprite> next = spots.beside(last, direction);
        next.isPresent() && away.applyAsDouble(next.get()) < away.applyAsDouble(last);
        next = spots.beside(last, direction)) {
      last = next.get();
      extendTo(SpotIndex.spot(last));
    }
  }

  private boolean isInLine(Spot spot) {
    Spot start = path.get(0);
    return !straight
        || (spot.isBeside(end()) && (spot.row() == start.row() || spot.column() == start.column()));
  }
}
