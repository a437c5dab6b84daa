package parlour.game2048.advisor;

import java.util.function.BooleanSupplier;
import parlour.api.Direction;

/** Expectimax on a 4×4 board: the best slide, the average spawn, and at the end the network. */
final class NetworkSearch extends Deepening {
  private static final Direction[] DIRECTIONS = Direction.values();

  /** A slide that trails by this share of the points to come is not looked into further. */
  private static final double MARGIN = 0.05;

  private final long start;
  private final Odds[] spawns;
  private final Network network;
  private final Memo memo;
  private final int[] scratch = new int[Patterns.PER_BOARD];

  NetworkSearch(long start, Odds[] spawns, Network network, Memo memo, BooleanSupplier spent) {
    super(spent, 4);
    this.start = start;
    this.spawns = spawns;
    this.network = network;
    this.memo = memo;
  }

  @Override
  double worth(Direction slide, int depth) {
    return Bitboard.gain(start, slide) + beforeSpawn(Bitboard.slide(start, slide), depth);
  }

  @Override
  boolean isHopeless(double worth, double best, int depth) {
    return depth >= 2 && worth < best * (1 - MARGIN);
  }

  private float beforeSlide(long board, int depth) {
    float best = 0;
    for (Direction direction : DIRECTIONS) {
      long slid = Bitboard.slide(board, direction);
      if (slid != board) {
        best = Math.max(best, Bitboard.gain(board, direction) + beforeSpawn(slid, depth));
      }
    }
    return best;
  }

  private float beforeSpawn(long board, int depth) {
    if (depth <= 0) {
      // A guess below nothing would make a living board look worse than a lost one.
      return Math.max(1, network.value(board, scratch));
    }
    float known = memo.recall(board, depth);
    if (known >= 0) {
      return known;
    }
    long empties = Bitboard.empties(board);
    float sum = 0;
    for (long rest = empties; rest != 0; rest &= rest - 1) {
      for (Odds spawn : spawns) {
        long next = board | (Long.lowestOneBit(rest) * spawn.power());
        sum += spawn.chance() * beforeSlide(next, depth - spawn.cost());
      }
      if (hasStopped()) {
        return 0;
      }
    }
    float worth = sum / Long.bitCount(empties);
    memo.remember(board, depth, worth);
    return mustStop() ? 0 : worth;
  }
}
