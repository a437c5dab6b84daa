package parlour.game2048.advisor;

import java.util.function.BooleanSupplier;
import parlour.api.Direction;
import parlour.game2048.engine.Board;
import parlour.game2048.engine.Lines;

/** Expectimax for any size and any tiles, guided by rules of thumb instead of the network. */
final class GridSearch extends Deepening {
  private static final Direction[] DIRECTIONS = Direction.values();
  private static final double LOSS = -1e12;
  private static final double EMPTY_CELL = 270;
  private static final double PAIR = 1400;
  private static final double DISORDER = 47;
  private static final double CLUTTER = 35;

  private final int size;
  private final byte[] start;
  private final Odds[] spawns;

  GridSearch(Board board, BooleanSupplier spent) {
    super(spent, 16);
    size = board.size();
    start = Powers.of(board);
    spawns = Odds.of(board.variant());
  }

  @Override
  double worth(Direction slide, int depth) {
    byte[] slid = new byte[start.length];
    slide(start, new Lines(size, slide), slid);
    return beforeSpawn(slid, depth);
  }

  @Override
  boolean isHopeless(double worth, double best, int depth) {
    return false;
  }

  /** Slides powers onto an empty grid, and says whether anything moved. */
  static boolean slide(byte[] from, Lines lines, byte[] to) {
    boolean moved = false;
    for (int line = 0; line < lines.size(); line++) {
      int filled = 0;
      byte single = 0;
      for (int step = 0; step < lines.size(); step++) {
        byte power = from[lines.cell(line, step)];
        if (power != 0) {
          if (power == single) {
            to[lines.cell(line, filled - 1)]++;
            single = 0;
          } else {
            to[lines.cell(line, filled++)] = power;
            single = power;
          }
          moved |= filled <= step;
        }
      }
    }
    return moved;
  }

  private double beforeSlide(byte[] grid, int depth) {
    double best = LOSS;
    for (Direction direction : DIRECTIONS) {
      byte[] slid = new byte[grid.length];
      if (slide(grid, new Lines(size, direction), slid)) {
        best = Math.max(best, beforeSpawn(slid, depth));
      }
    }
    return best;
  }

  private double beforeSpawn(byte[] grid, int depth) {
    if (depth <= 0) {
      return judge(grid);
    }
    double sum = 0;
    int empties = 0;
    for (int cell = 0; cell < grid.length; cell++) {
      if (grid[cell] == 0) {
        if (mustStop()) {
          return 0;
        }
        empties++;
        for (Odds spawn : spawns) {
          grid[cell] = (byte) spawn.power();
          sum += spawn.chance() * beforeSlide(grid, depth - spawn.cost());
        }
        grid[cell] = 0;
      }
    }
    return sum / empties;
  }

  private double judge(byte[] grid) {
    double sum = 0;
    for (int line = 0; line < size; line++) {
      sum += judgeLine(grid, line * size, 1) + judgeLine(grid, line, size);
    }
    return sum;
  }

  /** A good line has room, pairs to merge, few high tiles, and values that only rise or fall. */
  private double judgeLine(byte[] grid, int first, int stride) {
    double worth = 0;
    double rise = 0;
    double fall = 0;
    int single = 0;
    for (int step = 0; step < size; step++) {
      int power = grid[first + step * stride];
      if (power == 0) {
        worth += EMPTY_CELL;
      } else {
        worth += (power == single ? PAIR : 0) - CLUTTER * power * power * power;
        single = power == single ? 0 : power;
      }
      if (step > 0) {
        int change = fourth(power) - fourth(grid[first + (step - 1) * stride]);
        rise += Math.max(0, change);
        fall += Math.max(0, -change);
      }
    }
    return worth - DISORDER * Math.min(rise, fall);
  }

  private static int fourth(int power) {
    return power * power * power * power;
  }
}
