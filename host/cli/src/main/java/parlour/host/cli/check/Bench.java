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
import parlour.api.Move;
import parlour.api.Outcome;
import parlour.api.Scene;
import parlour.api.Turn;
import parlour.host.core.game.Rules;

/**
 * One state on the test bench. It holds every call on that state to the promises that saves rest
 * on: the same answer each time, the same from a saved copy, and the state left as it was.
 */
final class Bench<S> {
  /** Any slower, and a player feels the wait. */
  private static final Duration SLOW = Duration.ofMillis(100);

  private static final int TRIES_BEFORE_SLOW = 5;

  /** A move's outcome, and its beats as they were drawn. */
  record Played<S>(Outcome<S> outcome, List<Scene> beats) {}

  private final Rules<S> rules;
  private final S state;
  private final Trail trail;
  private final Findings findings;
  private final JsonElement saved;
  private final S reloaded;
  private final List<Move> attempted = new ArrayList<>();

  Bench(Rules<S> rules, S state, Trail trail, Findings findings) {
    this.rules = rules;
    this.state = state;
    this.trail = trail;
    this.findings = findings;
    JsonElement again;
    try {
      saved = rules.codec().write(state);
      reloaded = rules.codec().read(JsonParser.parseString(saved.toString()));
      again = rules.codec().write(reloaded);
    } catch (RuntimeException | StackOverflowError unsavable) {
      throw broken(Fault.SNAPSHOT, unsavable.toString().lines().findFirst().orElse(""), trail);
    }
    if (!again.toString().equals(saved.toString())) {
      throw broken(Fault.SNAPSHOT, Findings.TEXTS.message("snapshot.differs"), trail);
    }
  }

  /** Makes a call that is a pure function of the state. */
  <T> T ask(String call, Function<S, T> question) {
    return ask(call, question, trail);
  }

  /** Makes a call that need not answer alike twice, but must leave the state alone. */
  <T> T askOnce(String call, Function<S, T> question) {
    T answer = question.apply(state);
    requireUntouched(call, trail);
    return answer;
  }

  /** Plays a move once, as a bot would. */
  Outcome<S> attempt(Move move) {
    Outcome<S> outcome = unwatched(state, move);
    attempted.add(move);
    if (outcome instanceof Outcome.Accepted<S>) {
      requireUntouchedByAttempts();
    }
    return outcome;
  }

  /** Comparing states is slow and refusals are many, so those are cleared in one go. */
  void requireUntouchedByAttempts() {
    if (!isAsSaved(state)) {
      Optional<Move> culprit = attempted.stream().filter(this::spoilsACopy).findFirst();
      throw broken(Fault.MUTATION, "play()", culprit.map(trail::then).orElse(trail));
    }
  }

  /** Plays a move in every way that the host might, and requires one result of them all. */
  Played<S> play(Move move, LongSupplier nanoClock) {
    Trail after = trail.then(move);
    Object expected = ask("play()", from -> comparable(unwatched(from, move)), after);
    long quickest = Long.MAX_VALUE;
    // The best of several tries, since cold code and a busy machine are no fault of the game's.
    for (int tries = 0; tries < TRIES_BEFORE_SLOW; tries++) {
      long start = nanoClock.getAsLong();
      Played<S> played = watched(move);
      quickest = Math.min(quickest, nanoClock.getAsLong() - start);
      requireUntouched("beat()", after);
      if (!comparable(played.outcome()).equals(expected)) {
        boolean steady = comparable(unwatched(state, move)).equals(expected);
        throw steady && !played.beats().isEmpty()
            ? broken(Fault.BEAT_ROLLS_DICE, move, after)
            : broken(Fault.NONDETERMINISM, "play()", after);
      }
      if (quickest <= SLOW.toNanos()) {
        return played;
      }
    }
    throw broken(Fault.SLOW_MOVE, Duration.ofNanos(quickest).toMillis(), after);
  }

  /** Requires one outcome of two calls that were given the same. */
  void requireAlike(String call, Outcome<S> one, Outcome<S> other) {
    if (!comparable(one).equals(comparable(other))) {
      throw broken(Fault.NONDETERMINISM, call, trail);
    }
  }

  /** A value that is equal for equal outcomes, even if their states hold arrays. */
  private Object comparable(Outcome<S> outcome) {
    return outcome instanceof Outcome.Accepted<S> accepted
        ? rules.codec().write(accepted.state())
        : outcome;
  }

  private <T> T ask(String call, Function<S, T> question, Trail way) {
    T answer = question.apply(state);
    requireUntouched(call, way);
    if (!answer.equals(question.apply(reloaded))) {
      // A game that rolls its own dice can agree with itself by luck, so ask it several times.
      for (int again = 0; again < 8; again++) {
        if (!answer.equals(question.apply(state))) {
          throw broken(Fault.NONDETERMINISM, call, way);
        }
      }
      throw broken(Fault.SNAPSHOT, Findings.TEXTS.message("snapshot.behaves", call), way);
    }
    return answer;
  }

  private Outcome<S> unwatched(S from, Move move) {
    return rules.engine().play(from, move, Turn.unwatched(trail.diceFor(move)));
  }

  private Played<S> watched(Move move) {
    Dice dice = trail.diceFor(move);
    List<Scene> beats = new ArrayList<>();
    Turn<S> turn =
        new Turn<>() {
          @Override
          public Dice dice() {
            return dice;
          }

          @Override
          public void beat(String cue, Supplier<S> between) {
            beats.add(rules.renderer().draw(between.get()));
          }
        };
    return new Played<>(rules.engine().play(state, move, turn), beats);
  }

  private void requireUntouched(String call, Trail way) {
    if (!isAsSaved(state)) {
      throw broken(Fault.MUTATION, call, way);
    }
  }

  private boolean spoilsACopy(Move move) {
    S copy = rules.codec().read(saved);
    unwatched(copy, move);
    return !isAsSaved(copy);
  }

  private boolean isAsSaved(S candidate) {
    return rules.codec().write(candidate).equals(saved);
  }

  private Broken broken(Fault fault, Object subject, Trail way) {
    findings.add(fault, subject, way);
    return new Broken();
  }
}
