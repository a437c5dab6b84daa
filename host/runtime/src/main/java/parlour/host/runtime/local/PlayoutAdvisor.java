package parlour.host.runtime.local;

import java.util.List;
import parlour.api.Advice;
import parlour.api.Advisor;
import parlour.api.Budget;
import parlour.api.Dice;
import parlour.api.Engine;
import parlour.api.Move;
import parlour.api.Outcome;
import parlour.api.Standing;
import parlour.api.Status;
import parlour.api.Turn;

/** Advises any game: plays on at random after each move, and picks the one that ends best. */
final class PlayoutAdvisor<S> implements Advisor<S> {
  private static final int DEPTH = 20;
  private static final int MAX_ROUNDS = 10_000;

  /** What an ending is worth beside a score. A later win is worth less, as is an earlier loss. */
  private static final double ENDING = 1e9;

  private final Engine<S> engine;
  private final int better;
  // Its own dice, so that it cannot learn what the game's will roll.
  private final Turn<S> turn = Turn.unwatched(Dice.of(0));

  PlayoutAdvisor(Engine<S> engine, boolean lowerIsBetter) {
    this.engine = engine;
    this.better = lowerIsBetter ? -1 : 1;
  }

  @Override
  public Advice advise(S state, Budget budget) {
    List<Move> moves =
        turn.dice()
            .shuffled(engine.moves(state).stream().filter(m -> !m.equals(Move.TICK)).toList());
    if (moves.size() < 2) {
      return moves.isEmpty() ? Advice.NONE : Advice.of(moves.get(0));
    }
    double[] totals = new double[moves.size()];
    int[] tries = new int[moves.size()];
    int played = 0;
    do {
      int index = played++ % moves.size();
      totals[index] += playOut(state, moves.get(index));
      tries[index]++;
    } while (!budget.isSpent() && played / moves.size() < MAX_ROUNDS);

    int best = 0;
    for (int index = 1; index < moves.size() && tries[index] > 0; index++) {
      best = totals[index] / tries[index] > totals[best] / tries[best] ? index : best;
    }
    return Advice.of(moves.get(best));
  }

  private double playOut(S start, Move first) {
    S state = start;
    Move move = first;
    for (int depth = 1; ; depth++) {
      if (!(engine.play(state, move, turn) instanceof Outcome.Accepted<S> next)) {
        return -ENDING;
      }
      state = next.state();
      Standing standing = engine.standing(state);
      List<Move> moves = standing.status() == Status.PLAYING ? engine.moves(state) : List.of();
      if (moves.isEmpty() || depth == DEPTH) {
        return worth(standing, depth);
      }
      move = turn.dice().pick(moves);
    }
  }

  private double worth(Standing standing, int depth) {
    double score = (double) better * standing.score();
    return switch (standing.status()) {
      case WON -> score + ENDING / depth;
      case LOST -> score - ENDING / depth;
      case PLAYING, DRAWN -> score;
    };
  }
}
