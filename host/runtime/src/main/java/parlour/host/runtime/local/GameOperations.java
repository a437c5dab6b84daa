package parlour.host.runtime.local;

import com.google.gson.JsonParser;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import parlour.api.Advice;
import parlour.api.Advisor;
import parlour.api.Budget;
import parlour.api.Dice;
import parlour.api.GameInfo;
import parlour.api.Mode;
import parlour.api.Move;
import parlour.api.Outcome;
import parlour.api.Scene;
import parlour.api.Setup;
import parlour.api.Solver;
import parlour.api.Standing;
import parlour.api.Status;
import parlour.api.Turn;
import parlour.host.runtime.Beat;
import parlour.host.runtime.BoardSummary;
import parlour.host.runtime.DealSpec;
import parlour.host.runtime.GameCall;
import parlour.host.runtime.GameRuntime;
import parlour.host.runtime.GameState;
import parlour.host.runtime.IllegalMoveException;
import parlour.host.runtime.PlayProgress;
import parlour.host.runtime.ReplyLimits;
import parlour.host.runtime.Step;

/**
 * What each call of a {@link GameRuntime} asks of the game's live objects. It runs on the calling
 * thread, and tells {@code phase} when it goes from the rules to the renderer.
 */
final class GameOperations<S> {
  private static final long REPLAY_NANOS = TimeUnit.MILLISECONDS.toNanos(50);
  private static final long SAMPLE_SEED = 1;
  private static final int MAX_SAMPLE_MOVES = 120;
  private static final long MAX_SAMPLE_NANOS = TimeUnit.MILLISECONDS.toNanos(500);

  private final GameCode<S> code;
  private final GameInfo info;

  /** An advisor may keep scratch memory, so each mode's is kept between calls, and lent to one. */
  private final Map<String, Advisor<S>> idleAdvisors = new ConcurrentHashMap<>();

  GameOperations(GameCode<S> code, GameInfo info) {
    this.code = code;
    this.info = info;
  }

  GameCode<S> code() {
    return code;
  }

  Step deal(DealSpec spec, Consumer<GameCall> phase) {
    S dealt = code.deal(spec);
    return new Step(
        wrap(dealt, spec.start()), List.of(), new ReplyLimits().check(summarise(dealt, phase)));
  }

  Step play(GameState from, Move move, boolean watched, Consumer<GameCall> phase) {
    PlayProgress progress = from.progress();
    boolean counted = mode(progress).hasCountersOnBeats();
    Dice dice = progress.diceFor(move);
    ReplyLimits limits = new ReplyLimits();
    RecordingTurn<S> recording = new RecordingTurn<>(dice);
    Outcome<S> outcome =
        code.engine().play(unwrap(from), move, watched ? recording : Turn.unwatched(dice));
    List<Beat> beats = new ArrayList<>();
    phase.accept(GameCall.DRAW);
    recording.forEachBeat(
        (cue, between) -> {
          Optional<Standing> standing =
              counted ? Optional.of(code.engine().standing(between)) : Optional.empty();
          beats.add(limits.check(new Beat(cue, code.renderer().draw(between), standing)));
        });
    phase.accept(GameCall.PLAY);
    S next = accepted(outcome, move, beats);
    return new Step(
        wrap(next, progress.after(move)), List.copyOf(beats), limits.check(summarise(next, phase)));
  }

  GameState replay(GameState from, List<Move> moves) {
    long start = System.nanoTime();
    S state = unwrap(from);
    PlayProgress progress = from.progress();
    for (Move move : moves) {
      state = playUnwatched(state, move, progress);
      progress = progress.after(move);
      if (System.nanoTime() - start > REPLAY_NANOS) {
        break;
      }
    }
    return wrap(state, progress);
  }

  GameState restore(String json, PlayProgress progress) {
    return wrap(code.codec().read(JsonParser.parseString(json)), progress);
  }

  BoardSummary show(GameState state, Consumer<GameCall> phase) {
    return new ReplyLimits().check(summarise(unwrap(state), phase));
  }

  Advice advise(GameState state, Budget budget) {
    Mode mode = mode(state.progress());
    Advisor<S> advisor =
        Objects.requireNonNullElseGet(
            idleAdvisors.remove(mode.id()), () -> code.newAdvisor(mode.isLowerBetter()));
    Advice advice = advisor.advise(unwrap(state), budget);
    idleAdvisors.put(mode.id(), advisor);
    return advice;
  }

  Optional<Scene> preview(GameState state, Move move) {
    return code.previewer().flatMap(previewer -> previewer.preview(unwrap(state), move));
  }

  String writeSolution(GameState start, List<Move> moves) {
    return code.solutionNotation().orElseThrow().write(unwrap(start), moves);
  }

  List<Move> readSolution(GameState state, String text) {
    return List.copyOf(
        code.accepted(code.solutionNotation().orElseThrow().read(unwrap(state), text)));
  }

  /**
   * Plays at random, and draws the position two thirds of the way, which says more than a deal. A
   * puzzle is drawn as dealt, since random moves would only fill it with mistakes.
   */
  Scene sample(Consumer<GameCall> phase) {
    DealSpec spec = DealSpec.of(sampleSetup(info.featuredMode()), SAMPLE_SEED);
    S state = code.deal(spec);
    if (info.featuredMode().isTimeResult()
        || code.module().advisor().orElse(null) instanceof Solver) {
      phase.accept(GameCall.DRAW);
      return code.renderer().draw(state);
    }
    phase.accept(GameCall.PLAY);
    PlayProgress progress = spec.start();
    Dice choices = Dice.of(SAMPLE_SEED);
    List<S> visited = new ArrayList<>();
    long start = System.nanoTime();
    do {
      visited.add(state);
      List<Move> moves =
          code.engine().moves(state).stream().filter(GameOperations::isOrdinary).toList();
      if (moves.isEmpty()) {
        break;
      }
      Move move = choices.pick(moves);
      state = playUnwatched(state, move, progress);
      progress = progress.after(move);
    } while (code.engine().standing(state).status() == Status.PLAYING
        && visited.size() < MAX_SAMPLE_MOVES
        && System.nanoTime() - start < MAX_SAMPLE_NANOS);
    phase.accept(GameCall.DRAW);
    return code.renderer().draw(visited.get((visited.size() - 1) * 2 / 3));
  }

  /** A campaign's first levels are nearly bare, so it shows the last of its first chapter. */
  private static Setup sampleSetup(Mode mode) {
    return mode.chapters().isEmpty()
        ? mode.windowDefaults()
        : mode.windowDefaults()
            .with(Mode.LEVEL, Math.min(mode.levels(), mode.chapters().get(0).levels()));
  }

  private static boolean isOrdinary(Move move) {
    return !(move instanceof Move.Use || move instanceof Move.UseAt || move instanceof Move.Mark);
  }

  private BoardSummary summarise(S state, Consumer<GameCall> phase) {
    Standing standing = code.engine().standing(state);
    List<Move> moves = List.copyOf(code.engine().moves(state));
    phase.accept(GameCall.DRAW);
    return new BoardSummary(
        standing,
        moves,
        code.renderer().draw(state),
        code.notation().map(notation -> notation.write(state)));
  }

  private S playUnwatched(S state, Move move, PlayProgress progress) {
    return accepted(
        code.engine().play(state, move, Turn.unwatched(progress.diceFor(move))), move, List.of());
  }

  private S accepted(Outcome<S> outcome, Move move, List<Beat> beats) {
    if (outcome instanceof Outcome.Refused<S> refused) {
      throw new IllegalMoveException(
          code.texts(), new ReplyLimits().check(refused.reason()), move, beats);
    }
    return code.accepted(outcome);
  }

  private Mode mode(PlayProgress progress) {
    return info.mode(progress.mode()).orElseThrow();
  }

  private GameState wrap(S state, PlayProgress progress) {
    return new GameState(progress, code.codec().tryToWrite(state), state);
  }

  @SuppressWarnings("unchecked") // A state goes back only to the runtime that made it.
  private S unwrap(GameState state) {
    return (S) state.handle();
  }
}
