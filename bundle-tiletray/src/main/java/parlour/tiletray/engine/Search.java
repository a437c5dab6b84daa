package parlour.tiletray.engine;

import java.util.List;
import java.util.function.LongPredicate;
import parlour.api.Outlook;

/**
 * Looks for a win without props, by ever wider {@link Beam}s. It counts its steps and reads no
 * clock, so with a limit in steps it gives the same answer on every machine.
 */
public final class Search {
  private static final int NARROWEST = 4;
  private static final int WIDENING = 4;
  private static final int STEPS_BETWEEN_ASKING = 512;

  private final LongPredicate mayGoOn;
  private long steps;
  private boolean givenUp;

  /** A search that asks now and then, with its steps so far, whether it may go on. */
  public Search(LongPredicate mayGoOn) {
    this.mayGoOn = mayGoOn;
  }

  /**
   * Sweeps with each heuristic at each width, until the position is decided, the beam is at its
   * widest, or the search must stop.
   */
  public Verdict solve(Table table, List<Heuristic> heuristics, int widest) {
    TileGraph graph = new TileGraph(table);
    if (graph.hasKeyBehindLock()) {
      return Verdict.LOST;
    }
    for (int width = NARROWEST; width <= widest; width *= WIDENING) {
      for (Heuristic heuristic : heuristics) {
        Verdict verdict = new Beam(graph, heuristic, width, this).sweep(table.tray());
        if (verdict.outlook() != Outlook.UNKNOWN || givenUp) {
          return verdict;
        }
      }
    }
    return Verdict.UNKNOWN;
  }

  boolean hasGivenUp() {
    return givenUp;
  }

  void countStep() {
    if (++steps % STEPS_BETWEEN_ASKING == 0 && !mayGoOn.test(steps)) {
      givenUp = true;
    }
  }
}
