package parlour.host.runtime.wire;

import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import parlour.api.Advice;
import parlour.api.Budget;
import parlour.api.Move;
import parlour.api.Pack;
import parlour.api.Scene;
import parlour.host.runtime.Beat;
import parlour.host.runtime.BoardSummary;
import parlour.host.runtime.DealSpec;
import parlour.host.runtime.Game;
import parlour.host.runtime.GameDescription;
import parlour.host.runtime.GameJob;
import parlour.host.runtime.GameRuntime;
import parlour.host.runtime.GameState;
import parlour.host.runtime.PlayProgress;
import parlour.host.runtime.Step;

/**
 * What the host asks of a game's process: one record for each call of {@link GameRuntime}. A state
 * is named by the number under which the process keeps it.
 *
 * @param <R> the result
 */
public interface Request<R> {
  /** Carries the request out, in the game's process. */
  R run(Worker worker);

  /** The type to read the result as. */
  default Type resultType() {
    return typeArgumentOf(this);
  }

  private static Type typeArgumentOf(Object implementation) {
    return ((ParameterizedType) implementation.getClass().getGenericInterfaces()[0])
        .getActualTypeArguments()[0];
  }

  /** A game's process, as one request sees it. */
  interface Worker extends GameJob.Context {
    /** Installs the game and its libraries, and activates it. */
    Game load(Load request);

    /** Keeps a state for later requests. */
    StateReply keep(GameState state);

    /**
     * A state that was kept.
     *
     * @throws Failure.UnknownStateException if it has been dropped since
     */
    GameState state(long id);

    /** A budget that the host can cancel while this request runs. */
    Budget budget(Duration time);

    /** Tells the host now and then that this request still runs, until it ends. */
    void keepAlive();

    /** The loaded game's runtime. */
    default GameRuntime runtime() {
      return game().runtime();
    }

    /** Keeps a step's state. */
    default StepReply keep(Step step) {
      return new StepReply(keep(step.state()), step.beats(), step.board());
    }
  }

  /** A {@link GameState}, as it is sent. */
  record StateReply(long id, int step, Optional<String> json) {}

  /** A {@link Step}, as it is sent. */
  record StepReply(StateReply state, List<Beat> beats, BoardSummary board) {}

  /** Is answered as soon as the process has started, before any of the game's code runs. */
  record Ping() implements Request<Boolean> {
    @Override
    public Boolean run(Worker worker) {
      return true;
    }
  }

  /**
   * Loads the game.
   *
   * @param name what to call it in a fault
   * @param jars its jar and then its libraries', as the process sees them
   */
  record Load(
      String name, String version, String fingerprint, List<String> jars, Duration callTimeout)
      implements Request<GameDescription> {
    @Override
    public GameDescription run(Worker worker) {
      return worker.load(this).description();
    }
  }

  /** See {@link GameRuntime#deal}. */
  record Deal(DealSpec spec) implements Request<StepReply> {
    @Override
    public StepReply run(Worker worker) {
      return worker.keep(worker.runtime().deal(spec));
    }
  }

  /** See {@link GameRuntime#play}. */
  record Play(long state, Move move, boolean watched) implements Request<StepReply> {
    @Override
    public StepReply run(Worker worker) {
      return worker.keep(worker.runtime().play(worker.state(state), move, watched));
    }
  }

  /** See {@link GameRuntime#replay}. */
  record Replay(long state, List<Move> moves) implements Request<StateReply> {
    @Override
    public StateReply run(Worker worker) {
      return worker.keep(worker.runtime().replay(worker.state(state), moves));
    }
  }

  /** See {@link GameRuntime#restore}. */
  record Restore(String json, PlayProgress progress) implements Request<StateReply> {
    @Override
    public StateReply run(Worker worker) {
      return worker.keep(worker.runtime().restore(json, progress));
    }
  }

  /** See {@link GameRuntime#show}. */
  record Show(long state) implements Request<BoardSummary> {
    @Override
    public BoardSummary run(Worker worker) {
      return worker.runtime().show(worker.state(state));
    }
  }

  /** See {@link GameRuntime#upgrade}. */
  record Upgrade(int fromRules, String json) implements Request<Optional<String>> {
    @Override
    public Optional<String> run(Worker worker) {
      return worker.runtime().upgrade(fromRules, json);
    }
  }

  /** See {@link GameRuntime#advise}. */
  record Advise(long state, Duration time) implements Request<Advice> {
    @Override
    public Advice run(Worker worker) {
      return worker.runtime().advise(worker.state(state), worker.budget(time));
    }
  }

  /** See {@link GameRuntime#preview}. */
  record Preview(long state, Move move) implements Request<Optional<Scene>> {
    @Override
    public Optional<Scene> run(Worker worker) {
      return worker.runtime().preview(worker.state(state), move);
    }
  }

  /** See {@link GameRuntime#readPack}. */
  record ReadPack(String text) implements Request<Pack> {
    @Override
    public Pack run(Worker worker) {
      return worker.runtime().readPack(text);
    }
  }

  /** See {@link GameRuntime#writeSolution}. */
  record WriteSolution(long start, List<Move> moves) implements Request<String> {
    @Override
    public String run(Worker worker) {
      return worker.runtime().writeSolution(worker.state(start), moves);
    }
  }

  /** See {@link GameRuntime#readSolution}. */
  record ReadSolution(long state, String text) implements Request<List<Move>> {
    @Override
    public List<Move> run(Worker worker) {
      return worker.runtime().readSolution(worker.state(state), text);
    }
  }

  /** See {@link GameRuntime#sample}. */
  record Sample() implements Request<Scene> {
    @Override
    public Scene run(Worker worker) {
      return worker.runtime().sample();
    }
  }

  /** See {@link GameRuntime#run}. */
  record RunJob<R>(GameJob<R> job) implements Request<R> {
    @Override
    public R run(Worker worker) {
      worker.keepAlive();
      return job.run(worker);
    }

    @Override
    public Type resultType() {
      return typeArgumentOf(job);
    }
  }
}
