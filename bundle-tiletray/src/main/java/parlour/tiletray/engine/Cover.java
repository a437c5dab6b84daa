package parlour.tiletray.engine;

import java.util.Arrays;
import parlour.api.Spot;

/**
 * What lies on what, worked out for a whole board in one pass from the top down. Tiles lie at
 * half-tile offsets, so each quarter of a tile is either open or wholly under another tile.
 */
public final class Cover {
  /** A tile's quarters are numbered from 0 to one below this. */
  public static final int QUARTERS = 4;

  /** Stands for a tile's id where there is no tile. */
  public static final int NOTHING = -1;

  private final int[] above;
  private final int[] top;
  private final int[] stack;

  /** Surveys the tiles that are left on a board. */
  public Cover(Board board) {
    int columns = 0;
    int rows = 0;
    for (Spot spot : board.spots()) {
      columns = Math.max(columns, Spots.x(spot) + Spots.TILE);
      rows = Math.max(rows, row(spot) + Spots.TILE);
    }
    int[] lowestSoFar = new int[columns * rows];
    Arrays.fill(lowestSoFar, NOTHING);
    int[] highest = new int[columns * rows];
    above = new int[board.spots().size() * QUARTERS];
    top = new int[above.length];
    stack = new int[board.spots().size()];
    int[] depth = new int[columns * rows];
    for (int id = board.spots().size() - 1; id >= 0; id--) {
      if (board.has(id)) {
        Spot spot = board.spots().get(id);
        int corner = row(spot) * columns + Spots.x(spot);
        for (int quarter = 0; quarter < QUARTERS; quarter++) {
          int cell = corner + quarter / 2 * columns + quarter % 2;
          if (lowestSoFar[cell] == NOTHING) {
            highest[cell] = id;
          }
          above[id * QUARTERS + quarter] = lowestSoFar[cell];
          top[id * QUARTERS + quarter] = highest[cell];
          lowestSoFar[cell] = id;
          depth[cell]++;
          stack[highest[cell]] = Math.max(stack[highest[cell]], depth[cell]);
        }
      }
    }
  }

  /** The id of the nearest tile over one quarter of a tile, or {@link #NOTHING}. */
  public int above(int id, int quarter) {
    return above[id * QUARTERS + quarter];
  }

  /** The ids of the nearest tiles over a tile, once for each quarter that they cover. */
  int[] nearestAbove(int id) {
    int[] uppers = new int[QUARTERS];
    int count = 0;
    for (int quarter = 0; quarter < QUARTERS; quarter++) {
      if (above(id, quarter) != NOTHING) {
        uppers[count++] = above(id, quarter);
      }
    }
    return Arrays.copyOf(uppers, count);
  }

  /** The id of the tile that is seen where one quarter of a tile lies; its own if that is open. */
  public int top(int id, int quarter) {
    return top[id * QUARTERS + quarter];
  }

  /** How many tiles deep the stack under a free tile is at its deepest, counting the tile. */
  public int stackUnder(int id) {
    return stack[id];
  }

  /** Whether nothing lies on a tile. */
  public boolean isFree(int id) {
    return openQuarters(id) == QUARTERS;
  }

  /** Whether any of a tile's face can be seen. */
  public boolean isInSight(int id) {
    return openQuarters(id) > 0;
  }

  private int openQuarters(int id) {
    int open = 0;
    for (int quarter = 0; quarter < QUARTERS; quarter++) {
      open += above(id, quarter) == NOTHING ? 1 : 0;
    }
    return open;
  }

  // The piles stand above the board's first row.
  private static int row(Spot spot) {
    return Spots.y(spot) + Spots.TILE;
  }
}
