package parlour.match3.advisor;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import parlour.api.Advice;
import parlour.api.Advisor;
import parlour.api.Budget;
import parlour.api.Dice;
import parlour.api.Engine;
import parlour.api.Move;
import parlour.api.Status;
import parlour.api.Turn;
import parlour.match3.engine.Board;
import parlour.match3.engine.Game;
import parlour.match3.engine.Swaps;

/**
 * Plays each swap several times with imagined dice, drops the worse half, and tries the rest more
 * often, until one is left.
 *
 * <p>That takes a few hundred moves of the engine. So unless the budget runs out first, a position
 * always gets the same advice, on any machine.
 */
public final class SamplingAdvisor implements Advisor<Game> {
  private static final int FIRST_TRIES = 3;
  private static final int MAX_TRIES = 12;

  private final Engine<Game> rules;

  /** An advisor for games under these rules. */
  public SamplingAdvisor(Engine<Game> rules) {
    this.rules = rules;
  }

  @Override
  public Advice advise(Game game, Budget budget) {
    Advice swap = bestSwap(game, budget);
    return new BoosterAdvisor(rules).advise(game, budget).orElse(swap);
  }

  private Advice bestSwap(Game game, Budget budget) {
    List<Candidate> remaining = candidates(game);
    if (remaining.isEmpty()) {
      return Advice.NONE;
    }
    Dice dice = Dice.of(game.tally().score() * 31 + game.tally().moves());
    int tries = FIRST_TRIES;
    while (remaining.size() > 1 && !budget.isSpent()) {
      for (int attempt = 0; attempt < tries && !budget.isSpent(); attempt++) {
        // Every swap meets the same luck, so that luck cancels out of the comparison.
        long luck = dice.bits();
        for (Candidate candidate : remaining) {
          Game after = rules.play(game, candidate.swap, Turn.unwatched(Dice.of(luck))).state();
          candidate.worth += Evaluation.of(after, rules);
        }
      }
      remaining.sort(Comparator.comparingDouble(candidate -> -candidate.worth));
      remaining = remaining.subList(0, (remaining.size() + 1) / 2);
      tries = Math.min(MAX_TRIES, tries * 2);
    }
    return Advice.of(remaining.get(0).swap);
  }

  /** The swaps that clear something; in free swap there may be none, and then any will do. */
  private List<Candidate> candidates(Game game) {
    Board board = game.board();
    List<Move> moves = rules.moves(game);
    List<Candidate> remaining = new ArrayList<>();
    for (Move move : moves) {
      if (move instanceof Move.Swap swap
          && Swaps.clears(board, board.cell(swap.first()), board.cell(swap.second()))) {
        remaining.add(new Candidate(swap));
      }
    }
    if (remaining.isEmpty() && game.status() == Status.PLAYING) {
      remaining.add(new Candidate(moves.get(0)));
    }
    return remaining;
  }

  private static final class Candidate {
    final Move swap;
    double worth;

    Candidate(Move swap) {
      this.swap = swap;
    }
  }
}
