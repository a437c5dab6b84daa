package parlour.reversi.engine;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.LongPredicate;
import java.util.function.LongToIntFunction;

/** An alpha-beta search that goes a move deeper each round, until it is told to stop. */
public final class Search {
  private static final int INFINITY = 100 * Evaluation.DISC;

  /** Nearer the leaves than this, sorting the moves costs more than it saves. */
  private static final int MIN_SORTED_DEPTH = 3;

  private static final int POSITIONS_BETWEEN_ASKING = 256;

  /**
   * The best square found.
   *
   * @param finalLead the mover's lead at the end if both play perfectly, when the search saw that
   *     far
   */
  public record Result(long square, OptionalInt finalLead) {}

  private final LongPredicate stop;
  private long positions;
  private boolean stopped;

  /** Makes a search that now and then asks whether to stop, giving the positions seen so far. */
  public Search(LongPredicate stop) {
    this.stop = stop;
  }

  /**
   * Finds a move in a game that is not over.
   *
   * @param bonus added to a square's worth, so that play can vary or err
   */
  public Result best(Board board, int maxDepth, LongToIntFunction bonus) {
    long ours = board.discs(board.toMove());
    long theirs = board.discs(board.toMove().opponent());
    int empty = Long.bitCount(~(ours | theirs));
    List<Candidate> candidates = new ArrayList<>();
    for (long square : inLikelyOrder(ours, theirs, board.playable(), MIN_SORTED_DEPTH)) {
      candidates.add(new Candidate(square, bonus.applyAsInt(square)));
    }
    OptionalInt finalLead = OptionalInt.empty();
    for (int depth = 1; depth <= Math.min(maxDepth, empty) && !stopped; depth++) {
      int best = -INFINITY;
      for (Candidate candidate : List.copyOf(candidates)) {
        int worth =
            candidate.bonus
                + after(ours, theirs, candidate.square, depth, best - candidate.bonus, INFINITY);
        if (!stopped && worth > best) {
          best = worth;
          candidates.remove(candidate);
          candidates.add(0, candidate);
        }
      }
      if (depth == empty && !stopped) {
        finalLead = OptionalInt.of((best - candidates.get(0).bonus) / Evaluation.DISC);
      }
    }
    return new Result(candidates.get(0).square, finalLead);
  }

  private int after(long ours, long theirs, long square, int depth, int alpha, int beta) {
    long trapped = Squares.trapped(ours, theirs, square);
    return -worth(theirs & ~trapped, ours | square | trapped, depth - 1, -beta, -alpha);
  }

  private int worth(long ours, long theirs, int depth, int alpha, int beta) {
    stopped |= ++positions % POSITIONS_BETWEEN_ASKING == 0 && stop.test(positions);
    long playable = Squares.playable(ours, theirs);
    if (playable == 0) {
      return Squares.playable(/* ours= */ theirs, /* theirs= */ ours) == 0
          ? Evaluation.ofFinished(ours, theirs)
          : -worth(/* ours= */ theirs, /* theirs= */ ours, depth, -beta, -alpha);
    } else if (depth == 0 || stopped) {
      return Evaluation.of(ours, theirs);
    }
    int best = -INFINITY;
    for (long square : inLikelyOrder(ours, theirs, playable, depth)) {
      best = Math.max(best, after(ours, theirs, square, depth, Math.max(alpha, best), beta));
      if (best >= beta) {
        break;
      }
    }
    return best;
  }

  /**
   * The squares one by one; if the search goes on, those that leave the opponent least come first.
   */
  private static long[] inLikelyOrder(long ours, long theirs, long playable, int depth) {
    long[] keys = new long[Long.bitCount(playable)];
    long rest = playable;
    for (int i = 0; i < keys.length; i++, rest &= rest - 1) {
      long square = Long.lowestOneBit(rest);
      long trapped = depth < MIN_SORTED_DEPTH ? 0 : Squares.trapped(ours, theirs, square);
      long rank = trapped == 0 ? 0 : Evaluation.of(theirs & ~trapped, ours | square | trapped);
      keys[i] = (rank << Byte.SIZE) | Long.numberOfTrailingZeros(square);
    }
    Arrays.sort(keys);
    Arrays.setAll(keys, i -> 1L << (keys[i] & 0xff));
    return keys;
  }

  private record Candidate(long square, int bonus) {}
}
