package parlour.sokoban;

import java.util.Arrays;
import parlour.api.Direction;

/**
 * A game's whole state. Walls enclose the keeper, so a cell beside one that can be reached is
 * always on the grid.
 *
 * @param room the walls and goals
 * @param boxes the cell of each box; its index names it for as long as the game lasts
 * @param keeper the player's cell
 * @param facing the direction of the last step
 * @param moves the steps so far, pushes included
 * @param pushes the steps that moved a box
 * @param par the fewest pushes that solve the level, or 0 if that is not known
 * @param mustPush set until the first push in a level that starts with every box on a goal
 */
public record Warehouse(
    Room room,
    int[] boxes,
    int keeper,
    Direction facing,
    int moves,
    int pushes,
    int par,
    boolean mustPush) {

  static Warehouse start(Room room, int[] boxes, int keeper) {
    return new Warehouse(room, boxes, keeper, Direction.DOWN, 0, 0, 0, false);
  }

  Warehouse withPar(int fewestPushes) {
    return new Warehouse(room, boxes, keeper, facing, moves, pushes, fewestPushes, mustPush);
  }

  /** As the start of a level, which is never won before it is played. */
  Warehouse unsolved() {
    return new Warehouse(room, boxes, keeper, facing, moves, pushes, par, isSolved());
  }

  /** The index of the box on a cell, or -1. */
  int boxAt(int cell) {
    for (int box = 0; box < boxes.length; box++) {
      if (boxes[box] == cell) {
        return box;
      }
    }
    return -1;
  }

  /** For each cell, whether a box is on it. */
  boolean[] occupied() {
    boolean[] occupied = new boolean[room.size()];
    for (int cell : boxes) {
      occupied[cell] = true;
    }
    return occupied;
  }

  int boxesHome() {
    return (int) Arrays.stream(boxes).filter(room::isGoal).count();
  }

  boolean isSolved() {
    return !mustPush && boxesHome() == boxes.length;
  }

  boolean wouldPush(Direction direction) {
    return boxAt(keeper + room.offset(direction)) >= 0;
  }

  boolean canStep(Direction direction) {
    int next = keeper + room.offset(direction);
    int beyond = next + room.offset(direction);
    return !room.isWall(next) && (boxAt(next) < 0 || (!room.isWall(beyond) && boxAt(beyond) < 0));
  }

  /** After a step that {@link #canStep} allows. */
  Warehouse afterStep(Direction direction) {
    int next = keeper + room.offset(direction);
    int box = boxAt(next);
    if (box < 0) {
      return new Warehouse(room, boxes, next, direction, moves + 1, pushes, par, mustPush);
    }
    int[] moved = boxes.clone();
    moved[box] += room.offset(direction);
    return new Warehouse(room, moved, next, direction, moves + 1, pushes + 1, par, false);
  }
}
