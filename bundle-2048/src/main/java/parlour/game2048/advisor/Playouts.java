package parlour.game2048.advisor;

import java.util.List;
import java.util.function.BooleanSupplier;
import parlour.api.Dice;
import parlour.api.Direction;
import parlour.game2048.engine.Variant;

/** Rates slides by how long random play survives after them. It needs no {@link Network}. */
final class Playouts {
  private final Dice dice = Dice.of(0);
  private final long[] legal = new long[4];
  private final int[] spawns;

  Playouts(Variant variant) {
    spawns = variant.spawns().stream().mapToInt(Integer::numberOfTrailingZeros).toArray();
  }

  /** The best of these legal slides, after at least one playout of each. */
  Direction best(long board, List<Direction> slides, BooleanSupplier enough) {
    long[] survived = new long[slides.size()];
    do {
      for (int i = 0; i < survived.length; i++) {
        survived[i] += playOut(Bitboard.slide(board, slides.get(i)));
      }
    } while (!enough.getAsBoolean());
    int best = 0;
    for (int i = 1; i < survived.length; i++) {
      best = survived[i] > survived[best] ? i : best;
    }
    return slides.get(best);
  }

  /** Plays at random from a board that has just slid, and counts the moves until none is left. */
  int playOut(long slid) {
    long board = slid;
    for (int moves = 0; ; moves++) {
      long random = dice.bits();
      int power = spawns[below(spawns.length, random >>> 16)];
      int choices = listSlides(Bitboard.spawn(board, power, (char) random));
      if (choices == 0) {
        return moves;
      }
      board = legal[below(choices, random >>> 32)];
    }
  }

  // A playout goes on just as well from a transposed board, so the columns are never turned back.
  private int listSlides(long board) {
    long columns = Bitboard.transpose(board);
    int count = list(0, board, Bitboard.left(board));
    count = list(count, board, Bitboard.right(board));
    count = list(count, columns, Bitboard.left(columns));
    return list(count, columns, Bitboard.right(columns));
  }

  // Whether a slide is legal is too random for the processor to predict, so this has no branch.
  private int list(int count, long before, long after) {
    legal[count] = after;
    long change = before ^ after;
    return count + (int) ((change | -change) >>> 63);
  }

  private static int below(int bound, long random) {
    return ((char) random * bound) >>> 16;
  }
}
