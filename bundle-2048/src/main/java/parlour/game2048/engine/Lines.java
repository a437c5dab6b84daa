package parlour.game2048.engine;

import parlour.api.Direction;

/** The rows or columns of a board, each walked outward from the wall that tiles slide towards. */
public final class Lines {
  private final int size;
  private final int first;
  private final int perLine;
  private final int perStep;

  /** The lines of a slide in this direction. */
  public Lines(int size, Direction direction) {
    this.size = size;
    perLine = direction.rows() == 0 ? size : 1;
    perStep = -(direction.rows() * size + direction.columns());
    first = Math.max(0, -perStep * (size - 1));
  }

  /** How many there are, which is also the length of each. */
  public int size() {
    return size;
  }

  /** The cell of a line that is this many steps from the wall. */
  public int cell(int line, int step) {
    return first + line * perLine + step * perStep;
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
