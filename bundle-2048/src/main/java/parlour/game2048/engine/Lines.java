package parlour.game2048.engine;

import parlour.api.Direction;

/** The rows or columns of a board, each walked outward from the wall that tiles slide towards. */
public record Lines(int size, Direction direction) {
  /** The cell of a line that is this many steps from the wall. */
  public int cell(int line, int step) {
    int across = direction.rows() + direction.columns() < 0 ? step : size - 1 - step;
    return direction.rows() == 0 ? line * size + across : across * size + line;
  }

  /** Whether some tile has a gap or its equal between it and the wall. */
  boolean canSlide(long[] values) {
    for (int line = 0; line < size; line++) {
      for (int step = 1; step < size; step++) {
        long value = values[cell(line, step)];
        long ahead = values[cell(line, step - 1)];
        if (value != 0 && (ahead == 0 || ahead == value)) {
          return true;
        }
      }
    }
    return false;
  }
}
