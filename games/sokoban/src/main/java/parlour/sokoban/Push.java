package parlour.sokoban;

import java.util.ArrayList;
import java.util.List;
import parlour.api.Direction;

/**
 * One push, without the walk that comes before it.
 *
 * @param box the cell of the box before the push
 * @param direction where it goes
 */
record Push(int box, Direction direction) {
  /** The steps that walk the keeper behind the box, and push it. */
  List<Direction> steps(Warehouse warehouse) {
    int behind = box - warehouse.room().offset(direction);
    List<Direction> steps = new ArrayList<>(new Pathfinder(warehouse).walk(behind).orElseThrow());
    steps.add(direction);
    return steps;
  }
}
