package parlour.example.snake;

import java.util.List;
import parlour.api.Direction;
import parlour.api.Spot;
import parlour.api.Status;

/**
 * The snake in its garden.
 *
 * @param body its cells, head first
 * @param heading the way it last went
 * @param turns steered but not yet taken, one for each tick, so that a quick U-turn loses no key
 * @param food where its next meal is
 * @param status lost once it has crashed, and won once it fills the garden
 */
public record Snake(
    List<Spot> body, Direction heading, List<Direction> turns, Spot food, Status status) {
  static final int ROWS = 13;
  static final int COLUMNS = 17;
  static final List<Spot> HATCHLING = List.of(Spot.of(6, 3), Spot.of(6, 2), Spot.of(6, 1));

  int meals() {
    return body.size() - HATCHLING.size();
  }

  /** The way it will go once every turn is taken. */
  Direction course() {
    return turns.isEmpty() ? heading : turns.get(turns.size() - 1);
  }
}
