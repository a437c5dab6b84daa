package parlour.tiletray.engine;

import java.util.List;
import java.util.NavigableSet;
import java.util.TreeSet;
import parlour.api.Outlook;

/**
 * One sweep of a beam search whose move is a triple together with exactly the tiles that cover or
 * unlock it.
 *
 * <p>Such moves lose no win. In any winning line, a pick that the next triple does not need can
 * wait until after that triple, when no more is frozen or locked and the tray is never fuller for
 * it. So a sweep that dies out without ever having dropped a position has tried everything.
 */
final class Beam {
  /** Bounds the work on a board with hundreds of free tiles alike, and grows with the width. */
  private static final int TRIES_A_KIND = 64;

  private final TileGraph graph;
  private final Heuristic heuristic;
  private final int[] worths;
  private final int width;
  private final Search search;
  private final int[] inReach;

  /** At index N, the tiles of the move being built, while N more of its kind are to be chosen. */
  private final long[][] move;

  private final NavigableSet<Node> best = new TreeSet<>();
  private int minRating;
  private int triesLeft;
  private boolean exhaustive = true;

  Beam(TileGraph graph, Heuristic heuristic, int width, Search search) {
    this.graph = graph;
    this.heuristic = heuristic;
    worths = graph.worths(heuristic);
    this.width = width;
    this.search = search;
    inReach = new int[graph.size()];
    move = new long[Tray.TRIPLE + 1][graph.words()];
  }

  Verdict sweep(Tray tray) {
    List<Node> front = List.of(Node.start(graph, tray));
    int triples = (graph.size() + tray.tiles().size()) / Tray.TRIPLE;
    for (int made = 0; made < triples; made++) {
      best.clear();
      minRating = Integer.MIN_VALUE;
      for (Node node : front) {
        for (int kind = 0; kind < Tile.KINDS; kind++) {
          tryKind(node, kind, made);
        }
        if (search.hasGivenUp()) {
          return Verdict.UNKNOWN;
        }
      }
      if (best.isEmpty()) {
        return exhaustive ? Verdict.LOST : Verdict.UNKNOWN;
      }
      front = List.copyOf(best);
    }
    return new Verdict(Outlook.WINNABLE, front.get(0).proof(graph));
  }

  private void tryKind(Node node, int kind, int triplesMade) {
    int missing = node.missing(kind);
    int room = node.room();
    if (missing > room || graph.ofKind(kind).length == 0) {
      return;
    }
    search.countStep();
    long[] nothing = move[Tray.TRIPLE];
    int count = 0;
    for (int tile : graph.ofKind(kind)) {
      if (!node.hasTaken(tile)
          && graph.triplesToReach(tile) <= triplesMade
          && join(nothing, tile, node, move[0]) <= room) {
        inReach[count++] = tile;
      }
    }
    triesLeft = TRIES_A_KIND * width;
    choose(node, nothing, missing, 0, count);
  }

  /** Adds {@code missing} more of the tiles in reach to a move, in every way that fits the tray. */
  private void choose(Node node, long[] soFar, int missing, int from, int to) {
    long[] longer = move[missing - 1];
    for (int i = from; i <= to - missing; i++) {
      if (triesLeft-- <= 0 || search.hasGivenUp()) {
        exhaustive = false;
        return;
      }
      search.countStep();
      if (join(soFar, inReach[i], node, longer) + missing - 1 > node.room()) {
        continue;
      }
      if (missing == 1) {
        play(node, longer, inReach[i]);
      } else {
        choose(node, longer, missing - 1, i + 1, to);
      }
    }
  }

  /** Writes some picks, with those that reach one more tile, to {@code sum}, and counts them. */
  private int join(long[] picks, int tile, Node node, long[] sum) {
    long[] toReach = graph.toReach(tile);
    long[] taken = node.taken();
    int count = 0;
    for (int word = 0; word < sum.length; word++) {
      sum[word] = picks[word] | (toReach[word] & ~taken[word]);
      count += Long.bitCount(sum[word]);
    }
    return count;
  }

  /** Makes the picks, unless a triple comes before the last: a shorter move makes that one. */
  private void play(Node node, long[] picks, int last) {
    int singles = node.singles();
    int pairs = node.pairs();
    int worth = node.worth();
    for (int word = 0; word < picks.length; word++) {
      for (long bits = picks[word]; bits != 0; bits &= bits - 1) {
        int tile = word * Long.SIZE + Long.numberOfTrailingZeros(bits);
        int kind = 1 << graph.kind(tile);
        worth += worths[tile];
        if ((pairs & kind) == 0) {
          pairs |= singles & kind;
          singles ^= kind;
        } else if (tile == last) {
          pairs ^= kind;
        } else {
          return;
        }
      }
    }
    int rating = heuristic.rating(worth, singles, pairs);
    if (rating >= minRating) {
      long[] taken = node.taken().clone();
      for (int word = 0; word < taken.length; word++) {
        taken[word] |= picks[word];
      }
      keep(new Node(taken, singles, pairs, worth, rating, node));
    }
  }

  private void keep(Node node) {
    if (best.add(node) && best.size() > width) {
      best.pollLast();
      minRating = best.last().rating() + 1;
      exhaustive = false;
    }
  }
}
