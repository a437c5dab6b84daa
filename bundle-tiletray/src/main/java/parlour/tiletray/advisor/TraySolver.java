package parlour.tiletray.advisor;

import java.util.List;
import parlour.api.Advice;
import parlour.api.Budget;
import parlour.api.Move;
import parlour.api.Outlook;
import parlour.api.Solver;
import parlour.api.Status;
import parlour.tiletray.engine.Board;
import parlour.tiletray.engine.Heuristic;
import parlour.tiletray.engine.Proof;
import parlour.tiletray.engine.Prop;
import parlour.tiletray.engine.Search;
import parlour.tiletray.engine.Table;
import parlour.tiletray.engine.TrayRules;
import parlour.tiletray.engine.Verdict;

/**
 * Says whether a position can be won without props, and how. It sees every face. When the state's
 * own proof or the last one found still holds, it answers without searching.
 */
public final class TraySolver implements Solver<Table> {
  /** Keeps a search with a long budget to some tens of megabytes. */
  private static final int WIDEST_BEAM = 1 << 16;

  /** Takes all stacks of ten or more for equally urgent, so the piles do not come first. */
  private static final Heuristic BOARD_FIRST =
      new Heuristic(height -> 4 * Math.min(height, 10), 20, 26);

  /** A win that one heuristic misses is found sooner by another than by a wider beam. */
  private static final List<Heuristic> HEURISTICS = List.of(Heuristic.BALANCED, BOARD_FIRST);

  /** With this little room in the tray, more room helps more than other faces would. */
  private static final int TIGHT = 2;

  private final TrayRules rules = new TrayRules();
  private Proof found = Proof.NONE;
  private Board foundOn = new Board(List.of(), "", null);

  @Override
  public Advice advise(Table table, Budget budget) {
    if (table.status() == Status.WON) {
      return new Advice(List.of(), Outlook.WINNABLE);
    }
    Proof known = table.proof().isKnown() ? table.proof() : remembered(table);
    if (known.isKnown()) {
      return new Advice(known.moves(table), Outlook.WINNABLE);
    }
    Verdict verdict = new Search(steps -> !budget.isSpent()).solve(table, HEURISTICS, WIDEST_BEAM);
    return switch (verdict.outlook()) {
      case WINNABLE -> {
        found = verdict.proof();
        foundOn = table.board();
        yield new Advice(found.moves(table), Outlook.WINNABLE);
      }
      case LOST -> new Advice(adviceWhenLost(table), Outlook.LOST);
      case UNKNOWN -> Advice.of(GreedyPlayer.pick(table));
    };
  }

  /**
   * After an undo a tile can be back from the shelf and covered, or locked again, so only later
   * boards count.
   */
  private Proof remembered(Table table) {
    Board board = table.board();
    boolean later =
        board.spots().equals(foundOn.spots())
            && board.tiles().stream().allMatch(tile -> foundOn.has(tile.id()))
            && board.specialTiles().stream()
                .allMatch(special -> foundOn.is(special.id(), special.type()));
    return later ? found.restAt(table) : Proof.NONE;
  }

  /** No picks can win, so a prop is the hint while there is one. */
  private List<Move> adviceWhenLost(Table table) {
    List<Move> legal = rules.moves(table);
    List<Prop> props =
        table.tray().room() <= TIGHT
            ? List.of(Prop.SET_ASIDE, Prop.SHUFFLE)
            : List.of(Prop.SHUFFLE, Prop.SET_ASIDE);
    for (Prop prop : props) {
      if (legal.contains(prop.move())) {
        return List.of(prop.move());
      }
    }
    return table.status() == Status.PLAYING ? List.of(GreedyPlayer.pick(table)) : List.of();
  }
}
