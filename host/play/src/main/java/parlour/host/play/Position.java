package parlour.host.play;

import com.google.gson.JsonParser;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import parlour.api.Advisor;
import parlour.api.Dice;
import parlour.api.Move;
import parlour.api.Outcome;
import parlour.api.Turn;
import parlour.host.play.deal.Deal;
import parlour.host.play.deal.Deals;
import parlour.host.play.save.JournalEntry.Snapshot;
import parlour.host.play.save.Save;
import parlour.host.runtime.Beat;
import parlour.host.runtime.Game;
import parlour.host.runtime.GameCall;
import parlour.host.runtime.GameCode;

/**
 * A game's state and its place in a playthrough. Each method that reaches the game's code goes
 * through its guard, and may throw a {@link parlour.host.runtime.GameFaultException}.
 *
 * @param step how many moves and ticks led here
 * @param turn how many of those were the player's
 */
record Position<S>(Game game, GameCode<S> rules, long seed, S state, int step, int turn) {
  /** A long replay is many calls, so that it is not taken for a hang. */
  private static final long CALL_NANOS = TimeUnit.MILLISECONDS.toNanos(50);

  /** The start of a deal. */
  static Position<?> dealt(Game game, Deal deal) {
    return dealt(game, game.rules(), deal);
  }

  /** The position of a snapshot, which belongs to this revision. */
  static Position<?> restored(Game game, Save save, Snapshot snapshot) {
    return restored(game, game.rules(), save, snapshot);
  }

  /** The position at a step of a save that belongs to this revision. */
  static Position<?> at(Game game, Save save, int step) {
    Snapshot snapshot = save.snapshotFor(step);
    return restored(game, save, snapshot).after(save.moves().subList(snapshot.step(), step));
  }

  /**
   * Plays a move while someone watches.
   *
   * @param beats receives the pictures on the way
   * @throws IllegalMoveException if it is not legal
   */
  Position<S> watch(Move move, List<Beat> beats) {
    List<String> cues = new ArrayList<>();
    List<S> states = new ArrayList<>();
    Dice dice = diceFor(move);
    Turn<S> watched =
        new Turn<>() {
          @Override
          public Dice dice() {
            return dice;
          }

          @Override
          public void beat(String cue, Supplier<S> between) {
            cues.add(cue);
            states.add(between.get());
          }
        };
    Outcome<S> outcome = game.call(GameCall.PLAY, () -> rules.engine().play(state, move, watched));
    for (int i = 0; i < cues.size(); i++) {
      S between = states.get(i);
      beats.add(
          new Beat(cues.get(i), game.call(GameCall.DRAW, () -> rules.renderer().draw(between))));
    }
    return following(move, outcome, beats);
  }

  /**
   * Plays moves that nobody watches.
   *
   * @throws IllegalMoveException if one is not legal
   */
  Position<S> after(List<Move> moves) {
    Position<S> reached = this;
    while (reached.step < step + moves.size()) {
      Position<S> from = reached;
      List<Move> rest = moves.subList(from.step - step, moves.size());
      reached = game.call(GameCall.PLAY, () -> from.afterSomeOf(rest));
    }
    return reached;
  }

  /** Asks the game all that the host shows of a position. */
  PositionView.Board board() {
    var standing = game.call(GameCall.PLAY, () -> rules.engine().standing(state));
    var moves = game.call(GameCall.PLAY, () -> List.copyOf(rules.engine().moves(state)));
    return game.call(
        GameCall.DRAW,
        () ->
            new PositionView.Board(
                standing,
                moves,
                rules.renderer().draw(state),
                rules.notation().map(notation -> notation.write(state))));
  }

  Snapshot snapshot() {
    return new Snapshot(
        step, game.call(GameCall.PLAY, () -> rules.codec().write(state).toString()));
  }

  /** Something that advises on this and the playthrough's other positions. */
  Counsel newCounsel(boolean lowerIsBetter) {
    Advisor<S> advisor = game.call(GameCall.ADVICE, () -> rules.newAdvisor(lowerIsBetter));
    Class<S> type = game.call(GameCall.ADVICE, () -> rules.engine().stateType());
    return (position, budget) ->
        game.call(
            GameCall.ADVICE,
            budget.left(),
            () -> advisor.advise(type.cast(position.state()), budget));
  }

  /** Plays one move on the calling thread, which is the guard's. */
  Position<S> unguardedAfter(Move move) {
    return following(
        move, rules.engine().play(state, move, Turn.unwatched(diceFor(move))), List.of());
  }

  private Position<S> afterSomeOf(List<Move> moves) {
    long start = System.nanoTime();
    Position<S> reached = this;
    for (Move move : moves) {
      reached = reached.unguardedAfter(move);
      if (System.nanoTime() - start > CALL_NANOS) {
        break;
      }
    }
    return reached;
  }

  private Position<S> following(Move move, Outcome<S> outcome, List<Beat> beats) {
    if (outcome instanceof Outcome.Refused<S> refused) {
      throw new IllegalMoveException(move, game.texts().message(refused.reason()), beats);
    }
    int turns = move.equals(Move.TICK) ? turn : turn + 1;
    return new Position<>(game, rules, seed, outcome.state(), step + 1, turns);
  }

  private Dice diceFor(Move move) {
    return move.equals(Move.TICK) ? Dice.forTick(seed, step - turn) : Dice.forMove(seed, turn);
  }

  private static <S> Position<S> dealt(Game game, GameCode<S> code, Deal deal) {
    S state = game.call(GameCall.DEAL, () -> Deals.opening(game, code, deal));
    return new Position<>(game, code, deal.seed(), state, 0, 0);
  }

  private static <S> Position<S> restored(
      Game game, GameCode<S> code, Save save, Snapshot snapshot) {
    S state =
        game.call(GameCall.DEAL, () -> code.codec().read(JsonParser.parseString(snapshot.state())));
    int step = snapshot.step();
    return new Position<>(game, code, save.deal().seed(), state, step, save.turnsIn(step));
  }
}
