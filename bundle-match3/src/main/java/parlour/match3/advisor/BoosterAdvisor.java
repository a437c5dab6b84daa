package parlour.match3.advisor;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import parlour.api.Advice;
import parlour.api.Budget;
import parlour.api.Dice;
import parlour.api.Engine;
import parlour.api.Move;
import parlour.api.Status;
import parlour.api.Text;
import parlour.api.Turn;
import parlour.match3.engine.Booster;
import parlour.match3.engine.Game;

/**
 * Says when a booster is worth its star, which is only at the end: on the last move, if it makes a
 * win much likelier, and after the last move, for five more.
 */
final class BoosterAdvisor {
  private static final int TRIES = 6;
  private static final int HAMMER_CELLS = 3;

  /** How many more of the tries must be won with a booster than without. */
  private static final int MIN_GAIN = 3;

  private final Engine<Game> rules;

  BoosterAdvisor(Engine<Game> rules) {
    this.rules = rules;
  }

  Optional<Advice> advise(Game game, Budget budget) {
    if (game.tally().boosters() == null || game.tally().left() > 1) {
      return Optional.empty();
    }
    if (game.status() != Status.PLAYING) {
      return rules.moves(game).stream().findFirst().map(more -> advice(more, "hint.more-moves"));
    }
    Optional<Advice> best = Optional.empty();
    int toBeat = wins(game, budget) + MIN_GAIN - 1;
    for (Move booster : candidates(game)) {
      int wins = wins(play(game, booster, 0), budget);
      if (wins > toBeat) {
        toBeat = wins;
        best = Optional.of(advice(booster, "hint.booster"));
      }
    }
    // With the budget spent, the count without a booster may have been cut short.
    return budget.isSpent() ? Optional.empty() : best;
  }

  /** The hammer where it does most, and the shuffle. More moves can wait until these run out. */
  private List<Move> candidates(Game game) {
    Map<Move, Double> hammerings = new LinkedHashMap<>();
    for (Move move : rules.moves(game)) {
      if (move instanceof Move.UseAt) {
        hammerings.put(move, Evaluation.of(play(game, move, 0), rules));
      }
    }
    Stream<Move> hammer =
        hammerings.entrySet().stream()
            .sorted(Map.Entry.comparingByValue(Comparator.reverseOrder()))
            .limit(HAMMER_CELLS)
            .map(Map.Entry::getKey);
    Stream<Move> shuffle =
        game.tally().has(Booster.SHUFFLE)
            ? Stream.of(new Move.Use(Booster.SHUFFLE.id()))
            : Stream.empty();
    return Stream.concat(hammer, shuffle).toList();
  }

  /** In how many tries the best last swap wins. */
  private int wins(Game game, Budget budget) {
    int most = game.status() == Status.WON ? TRIES : 0;
    for (Move move : rules.moves(game)) {
      if (move instanceof Move.Swap && !budget.isSpent()) {
        int wins = 0;
        for (int seed = 1; seed <= TRIES; seed++) {
          wins += play(game, move, seed).status() == Status.WON ? 1 : 0;
        }
        most = Math.max(most, wins);
      }
    }
    return most;
  }

  private Game play(Game game, Move move, long seed) {
    return rules.play(game, move, Turn.unwatched(Dice.of(seed))).state();
  }

  private static Advice advice(Move move, String reason) {
    return Advice.of(move).withReason(Text.of(reason), List.of());
  }
}
