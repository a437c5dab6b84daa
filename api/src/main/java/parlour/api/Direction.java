package parlour.api;

/** A way across the board, as the player sees it. */
public enum Direction {
  LEFT(0, -1),
  RIGHT(0, 1),
  UP(-1, 0),
  DOWN(1, 0);

  private final int rows;
  private final int columns;

  Direction(int rows, int columns) {
    this.rows = rows;
    this.columns = columns;
  }

  /** What a step this way adds to the row. */
  public int rows() {
    return rows;
  }

  /** What a step this way adds to the column. */
  public int columns() {
    return columns;
  }

  /** The way back. */
  public Direction opposite() {
    return switch (this) {
      case LEFT -> RIGHT;
      case RIGHT -> LEFT;
      case UP -> DOWN;
      case DOWN -> UP;
    };
  }
}
