package parlour.solitaire.solver;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import parlour.api.Advice;
import parlour.api.Budget;
import parlour.api.Engine;
import parlour.api.Move;
import parlour.api.Outlook;
import parlour.api.Solver;
import parlour.api.Text;
import parlour.solitaire.engine.Game;
import parlour.solitaire.engine.Pile;
import parlour.solitaire.engine.Variant;

/**
 * Proves games winnable or lost. It sees the face-down cards.
 *
 * <p>It remembers the positions along its plans. That answers at once while the player follows one,
 * and keeps hints from going round in circles, as the first moves of separate plans could.
 */
public final class SolitaireSolver implements Solver<Game> {
  /** A shuffle is proven if it is won within this many positions. Released deals depend on it. */
  private static final int PROOF_POSITIONS = 3_000;

  /**
   * The positions that each heuristic gets in each round. The first round runs whatever the budget,
   * so that a hint always finds a deal's proof. A search of the last takes about 50 MB.
   */
  private static final List<Integer> ROUNDS = List.of(8_000, 200_000, 500_000);

  private static final int MAX_REMEMBERED = 2_000;

  private record Key(int draw, List<Pile> piles) {
    Key(Game game) {
      this(game.draw(), game.piles());
    }
  }

  private final Engine<Game> rules;
  private final Map<Key, List<Move>> wins = new HashMap<>();

  /** A solver for games under these rules. */
  public SolitaireSolver(Engine<Game> rules) {
    this.rules = rules;
  }

  /** Whether a short search, which is the same on every machine, wins a game. */
  public static boolean proves(Game game) {
    Search search = new Search(game, Heuristic.all(game.variant()).get(0));
    search.run(PROOF_POSITIONS, () -> false);
    return search.outlook() == Outlook.WINNABLE;
  }

  @Override
  public Advice advise(Game game, Budget budget) {
    List<Move> legal = rules.moves(game);
    if (legal.isEmpty()) {
      return new Advice(List.of(), game.isWon() ? Outlook.WINNABLE : Outlook.LOST);
    }
    List<Move> known = wins.get(new Key(game));
    if (known != null) {
      return new Advice(known, Outlook.WINNABLE);
    }
    Search search = search(game, budget);
    Outlook outlook = search.outlook();
    Plan plan = new Plan(rules, game, search.steps());
    if (outlook == Outlook.WINNABLE) {
      remember(plan);
      return new Advice(plan.moves(), outlook);
    }
    Move move = plan.moves().isEmpty() ? legal.get(legal.size() - 1) : plan.moves().get(0);
    Text reason = Text.of(outlook == Outlook.LOST ? "hint.lost" : "hint.unknown");
    return new Advice(List.of(move), outlook).withReason(reason, List.of());
  }

  /** Tries each heuristic in turn, with more positions each round, until one decides. */
  private static Search search(Game game, Budget budget) {
    List<Heuristic> heuristics = Heuristic.all(game.variant());
    // A wrong first hint could spoil a deal, so FreeCell's few hard ones may take a second or two
    // more.
    int sure = game.variant() == Variant.FREECELL && game.moves() == 0 ? 2 : 1;
    for (int attempt = 0; ; attempt++) {
      int round = attempt / heuristics.size();
      Search search = new Search(game, heuristics.get(attempt % heuristics.size()));
      search.run(ROUNDS.get(round), () -> round >= sure && budget.isSpent());
      boolean isLast =
          attempt + 1 == ROUNDS.size() * heuristics.size()
              || (attempt + 1 >= sure * heuristics.size() && budget.isSpent());
      if (isLast || search.outlook() != Outlook.UNKNOWN) {
        return search;
      }
    }
  }

  private void remember(Plan plan) {
    if (wins.size() > MAX_REMEMBERED) {
      wins.clear();
    }
    List<Move> moves = plan.moves();
    for (int played = 0; played < moves.size(); played++) {
      wins.put(new Key(plan.games().get(played)), moves.subList(played, moves.size()));
    }
  }
}
