package parlour.game2048.advisor;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.BooleanSupplier;
import parlour.api.Direction;

/** Looks one move further at a time, and answers from the deepest look that it had time for. */
abstract class Deepening {
  private static final int DEEPEST = 12;

  private record Choice(Direction direction, double worth) {}

  private final BooleanSupplier spent;
  private final int stepsBetweenChecks;
  private int stepsToCheck;
  private boolean stopped;

  Deepening(BooleanSupplier spent, int stepsBetweenChecks) {
    this.spent = spent;
    this.stepsBetweenChecks = stepsBetweenChecks;
  }

  /** What a slide is worth when this many more follow. At depth 0 it never asks to stop. */
  abstract double worth(Direction slide, int depth);

  /** Whether a slide is so far behind the best at this depth that a deeper look would be wasted. */
  abstract boolean isHopeless(double worth, double best, int depth);

  /** The best of these legal slides, of which there is at least one. */
  final Direction best(List<Direction> slides) {
    List<Direction> candidates = slides;
    for (int depth = 0; depth <= DEEPEST && candidates.size() > 1 && !stopped; depth++) {
      List<Direction> ranked = rank(candidates, depth);
      // The favourite is tried first, so even a look that was cut short can only improve on it.
      candidates = ranked.isEmpty() ? candidates : ranked;
    }
    return candidates.get(0);
  }

  /** Counts a step of the search, and says whether to give up. Any value will do once it has. */
  final boolean mustStop() {
    if (!stopped && --stepsToCheck < 0) {
      stepsToCheck = stepsBetweenChecks;
      stopped = spent.getAsBoolean();
    }
    return stopped;
  }

  final boolean hasStopped() {
    return stopped;
  }

  private List<Direction> rank(List<Direction> candidates, int depth) {
    List<Choice> choices = new ArrayList<>();
    for (Direction slide : candidates) {
      double worth = worth(slide, depth);
      if (stopped) {
        break;
      }
      choices.add(new Choice(slide, worth));
    }
    choices.sort(Comparator.comparingDouble(Choice::worth).reversed());
    List<Direction> ranked = new ArrayList<>();
    for (Choice choice : choices) {
      if (ranked.isEmpty() || !isHopeless(choice.worth(), choices.get(0).worth(), depth)) {
        ranked.add(choice.direction());
      }
    }
    return ranked;
  }
}
