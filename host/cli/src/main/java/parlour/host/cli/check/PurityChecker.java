package parlour.host.cli.check;

import com.google.gson.JsonElement;
import com.google.gson.JsonParser;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import parlour.api.Dice;
import parlour.api.Mode;
import parlour.api.Move;
import parlour.api.Outcome;
import parlour.api.Scene;
import parlour.api.Standing;
import parlour.api.Turn;
import parlour.host.runtime.ReplyLimits;
import parlour.host.runtime.local.GameCode;

/**
 * Checks that calls on one state are pure, as saves need them to be: the same answer each time, the
 * same from a saved copy, and the state left as it was.
 */
final class PurityChecker<S> {
  /** Any slower, and a player feels the wait. */
  private static final Duration SLOW_MOVE_LIMIT = Duration.ofMillis(100);

  private static final int TRIES_BEFORE_SLOW = 5;

  /**
   * A move's outcome, its beats as they were drawn, and their standings if the mode counts them.
   */
  record WatchedMove<S>(Outcome<S> outcome, List<Scene> beats, List<Standing> standings) {}

  private final GameCode<S> code;
  private final S state;
  private final Reproduction reproduction;
  private final Violations violations;
  private final JsonElement saved;
  private final S reloaded;
  private final List<Move> attempted = new ArrayList<>();

  PurityChecker(GameCode<S> code, S state, Reproduction reproduction, Violations violations) {
    this.code = code;
    this.state = state;
    this.reproduction = reproduction;
    this.violations = violations;
    JsonElement again;
    try {
      saved = code.codec().write(state);
      reloaded = code.codec().read(JsonParser.parseString(saved.toString()));
      again = code.codec().write(reloaded);
    } catch (RuntimeException | StackOverflowError unsavable) {
      throw abort(
          ViolationKind.SNAPSHOT,
          unsavable.toString().lines().findFirst().orElse(""),
          reproduction);
    }
    if (!again.toString().equals(saved.toString())) {
      throw abort(
          ViolationKind.SNAPSHOT, Violations.TEXTS.message("snapshot.differs"), reproduction);
    }
  }

  /** Makes a call that is a pure function of the state. */
  <T> T callPure(String call, Function<S, T> question) {
    return new ReplyLimits().check(callPure(call, question, reproduction));
  }

  /** Makes a call that need not answer alike twice, but must leave the state alone. */
  <T> T callReadOnly(String call, Function<S, T> question) {
    T answer = new ReplyLimits().check(question.apply(state));
    requireUnchanged(call, reproduction);
    return answer;
  }

  /** Plays a move once, as a bot would. */
  Outcome<S> attempt(Move move) {
    Outcome<S> outcome = unwatched(state, move);
    attempted.add(move);
    if (outcome instanceof Outcome.Accepted<S>) {
      requireUnchangedByAttempts();
    }
    return outcome;
  }

  /** Comparing states is slow and refusals are many, so those are checked together. */
  void requireUnchangedByAttempts() {
    if (!isAsSaved(state)) {
      Optional<Move> culprit = attempted.stream().filter(this::mutatesACopy).findFirst();
      throw abort(
          ViolationKind.MUTATION, "play()", culprit.map(reproduction::then).orElse(reproduction));
    }
  }

  /** Plays a move in every way that the host might, and requires one result of them all. */
  WatchedMove<S> play(Move move, Mode mode, LongSupplier nanoClock) {
    Duration allowed =
        mode.thinkingTime()
            .filter(time -> move.equals(Move.TICK) && time.compareTo(SLOW_MOVE_LIMIT) > 0)
            .orElse(SLOW_MOVE_LIMIT);
    Reproduction after = reproduction.then(move);
    Object expected = callPure("play()", from -> comparable(unwatched(from, move)), after);
    long quickest = Long.MAX_VALUE;
    // The best of several tries, since cold code and a busy machine are no fault of the game's.
    for (int tries = 0; tries < TRIES_BEFORE_SLOW; tries++) {
      long start = nanoClock.getAsLong();
      WatchedMove<S> watchedMove = watched(move, mode.hasCountersOnBeats());
      quickest = Math.min(quickest, nanoClock.getAsLong() - start);
      requireUnchanged("beat()", after);
      if (!comparable(watchedMove.outcome()).equals(expected)) {
        boolean steady = comparable(unwatched(state, move)).equals(expected);
        throw steady && !watchedMove.beats().isEmpty()
            ? abort(ViolationKind.BEAT_ROLLS_DICE, move, after)
            : abort(ViolationKind.NONDETERMINISM, "play()", after);
      }
      if (quickest <= allowed.toNanos()) {
        new ReplyLimits().check(List.of(watchedMove.beats(), watchedMove.standings()));
        return watchedMove;
      }
    }
    throw abort(ViolationKind.SLOW_MOVE, Duration.ofNanos(quickest).toMillis(), after);
  }

  /** Requires one outcome of two calls that were given the same. */
  void requireSameOutcome(String call, Outcome<S> one, Outcome<S> other) {
    if (!comparable(one).equals(comparable(other))) {
      throw abort(ViolationKind.NONDETERMINISM, call, reproduction);
    }
  }

  /** A value that is equal for equal outcomes, even if their states hold arrays. */
  private Object comparable(Outcome<S> outcome) {
    return outcome instanceof Outcome.Accepted<S> accepted
        ? code.codec().write(accepted.state())
        : outcome;
  }

  private <T> T callPure(String call, Function<S, T> question, Reproduction shownBy) {
    T answer = question.apply(state);
    requireUnchanged(call, shownBy);
    if (!answer.equals(question.apply(reloaded))) {
      // A game that rolls its own dice can agree with itself by luck, so ask it several times.
      for (int again = 0; again < 8; again++) {
        if (!answer.equals(question.apply(state))) {
          throw abort(ViolationKind.NONDETERMINISM, call, shownBy);
        }
      }
      throw abort(
          ViolationKind.SNAPSHOT, Violations.TEXTS.message("snapshot.behaves", call), shownBy);
    }
    return answer;
  }

  private Outcome<S> unwatched(S from, Move move) {
    return code.engine().play(from, move, Turn.unwatched(reproduction.diceFor(move)));
  }

  private WatchedMove<S> watched(Move move, boolean counted) {
    Dice dice = reproduction.diceFor(move);
    List<Scene> beats = new ArrayList<>();
    List<Standing> standings = new ArrayList<>();
    Turn<S> turn =
        new Turn<>() {
          @Override
          public Dice dice() {
            return dice;
          }

          @Override
          public void beat(String cue, Supplier<S> between) {
            S shown = between.get();
            beats.add(code.renderer().draw(shown));
            if (counted) {
              standings.add(code.engine().standing(shown));
            }
          }
        };
    return new WatchedMove<>(code.engine().play(state, move, turn), beats, standings);
  }

  private void requireUnchanged(String call, Reproduction shownBy) {
    if (!isAsSaved(state)) {
      throw abort(ViolationKind.MUTATION, call, shownBy);
    }
  }

  private boolean mutatesACopy(Move move) {
    S copy = code.codec().read(saved);
    unwatched(copy, move);
    return !isAsSaved(copy);
  }

  private boolean isAsSaved(S candidate) {
    return code.codec().write(candidate).equals(saved);
  }

  private CheckAbortedException abort(ViolationKind kind, Object subject, Reproduction shownBy) {
    violations.add(kind, subject, shownBy);
    return new CheckAbortedException();
  }
}
