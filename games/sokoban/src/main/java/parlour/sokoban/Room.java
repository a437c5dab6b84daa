package parlour.sokoban;

import java.util.BitSet;
import java.util.List;
import parlour.api.Direction;
import parlour.api.Spot;

/**
 * What never moves in a level. A cell is a number that counts row by row from the top left.
 *
 * @param width the number of columns
 * @param cells for each cell {@link #WALL}, {@link #GOAL} or {@link #FLOOR}
 */
record Room(int width, String cells) {
  static final char WALL = '#';
  static final char GOAL = '.';
  static final char FLOOR = ' ';
  static final List<Direction> DIRECTIONS = List.of(Direction.values());

  int size() {
    return cells.length();
  }

  int height() {
    return size() / width;
  }

  boolean isWall(int cell) {
    return cells.charAt(cell) == WALL;
  }

  boolean isGoal(int cell) {
    return cells.charAt(cell) == GOAL;
  }

  boolean isOnEdge(int cell) {
    return cell < width || cell >= size() - width || cell % width == 0 || cell % width == width - 1;
  }

  /** What a step in that direction adds to a cell. */
  int offset(Direction direction) {
    return direction.rows() * width + direction.columns();
  }

  Spot spot(int cell) {
    return Spot.of(cell / width, cell % width);
  }

  boolean has(Spot spot) {
    return spot.isOnGrid(height(), width);
  }

  int cell(Spot spot) {
    return spot.row() * width + spot.column();
  }

  /** The cells that could be walked to from one if there were no boxes. It stops at the edge. */
  BitSet floorAround(int start) {
    BitSet floor = new BitSet(size());
    int[] queue = new int[size()];
    int count = 0;
    queue[count++] = start;
    floor.set(start);
    int[] offsets = {-1, 1, -width, width};
    for (int i = 0; i < count; i++) {
      if (isOnEdge(queue[i])) {
        continue;
      }
      for (int offset : offsets) {
        int next = queue[i] + offset;
        if (!isWall(next) && !floor.get(next)) {
          floor.set(next);
          queue[count++] = next;
        }
      }
    }
    return floor;
  }
}
