package parlour.solitaire.solver;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.PriorityQueue;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import parlour.api.Outlook;
import parlour.solitaire.engine.Game;

/**
 * A best-first search for a win. It meets each position once, so running out of them proves a loss.
 */
final class Search {
  /** Moving a card, with those on it, to a card or to one of {@link CompactGame}'s places. */
  record Step(int card, int to) {}

  /** A position, and the way to it. */
  private record Node(int number, @Nullable Node parent, int card, int to, int cost, int priority)
      implements Comparable<Node> {
    /** Of equal positions the newest comes first, which follows one line further. */
    @Override
    public int compareTo(Node other) {
      return priority != other.priority ? priority - other.priority : other.number - number;
    }
  }

  private final Heuristic heuristic;
  private final PositionTable seen = new PositionTable();
  private final PriorityQueue<Node> open = new PriorityQueue<>();
  private final CompactGame game;
  private final CompactGame child;
  private final MoveGenerator moves;
  private Node current;
  private Node best;
  private int bestEstimate;

  Search(Game start, Heuristic heuristic) {
    this.heuristic = heuristic;
    game = new CompactGame(start);
    child = new CompactGame(start);
    moves = new MoveGenerator(game, this::reach);
    seen.add(game);
    current = new Node(0, null, 0, 0, 0, 0);
    best = current;
    bestEstimate = heuristic.estimate(game);
    open.add(current);
  }

  /** Goes on until the outcome is known, it has met so many positions, or it is told to stop. */
  void run(int maxPositions, BooleanSupplier stop) {
    while (outlook() == Outlook.UNKNOWN && seen.size() < maxPositions && !stop.getAsBoolean()) {
      current = open.remove();
      seen.load(current.number(), game);
      moves.generate();
    }
  }

  Outlook outlook() {
    if (bestEstimate == 0) {
      return Outlook.WINNABLE;
    }
    return open.isEmpty() ? Outlook.LOST : Outlook.UNKNOWN;
  }

  /**
   * The way to the win, or else to the position that seems nearest to it. Safe moves are left out.
   */
  List<Step> steps() {
    List<Step> steps = new ArrayList<>();
    for (Node node = best; node.parent() != null; node = node.parent()) {
      steps.add(new Step(node.card(), node.to()));
    }
    Collections.reverse(steps);
    return steps;
  }

  private void reach(int card, int to, int turns) {
    child.loadAfter(game, card, to);
    if (seen.add(child)) {
      int cost = current.cost() + heuristic.move() + turns * heuristic.turn();
      int estimate = heuristic.estimate(child);
      Node node = new Node(seen.size() - 1, current, card, to, cost, cost + estimate);
      open.add(node);
      if (estimate < bestEstimate) {
        best = node;
        bestEstimate = estimate;
      }
    }
  }
}
