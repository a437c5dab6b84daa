package parlour.host.runtime.process;

import com.google.gson.Strictness;
import com.google.gson.stream.JsonReader;
import com.google.gson.stream.JsonToken;
import java.io.IOException;
import java.io.StringReader;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import parlour.api.Advice;
import parlour.api.Budget;
import parlour.api.GameInfo;
import parlour.api.Move;
import parlour.api.Pack;
import parlour.api.Scene;
import parlour.host.base.text.MessageBundle;
import parlour.host.base.text.UserFacingException;
import parlour.host.runtime.BoardSummary;
import parlour.host.runtime.DealSpec;
import parlour.host.runtime.Game;
import parlour.host.runtime.GameCall;
import parlour.host.runtime.GameDescription;
import parlour.host.runtime.GameFaultException;
import parlour.host.runtime.GameJob;
import parlour.host.runtime.GameRuntime;
import parlour.host.runtime.GameState;
import parlour.host.runtime.Isolation;
import parlour.host.runtime.PlayProgress;
import parlour.host.runtime.Step;
import parlour.host.runtime.process.RemoteState.History;
import parlour.host.runtime.stored.ActivatedGame;
import parlour.host.runtime.stored.JarResources;
import parlour.host.runtime.stored.StoredDescription;
import parlour.host.runtime.wire.Request;

/**
 * Runs a game in a process of its own. Whatever happens to that process costs the call that was
 * under way; the next call starts another, and goes on from the same state.
 */
final class ProcessRuntime implements GameRuntime {
  private static final MessageBundle TEXTS = MessageBundle.beside(ProcessRuntime.class);

  private final WorkerStarter starter;
  private final WorkerConnection connection;
  private final JarResources resources;
  private volatile Optional<Scene> sample = Optional.empty();

  private ProcessRuntime(
      WorkerStarter starter,
      WorkerPool pool,
      GameDescription description,
      @Nullable WorkerProcess running) {
    this.resources = new JarResources(starter.build().jar(), description.resourceFolder());
    this.starter = starter.withTexts(MessageBundle.copiedFrom(resources::read));
    this.connection = new WorkerConnection(this.starter, pool, running);
  }

  /** Starts the game's process, and asks the game about itself. */
  static Game load(WorkerStarter starter, WorkerPool pool, boolean withSample) {
    WorkerStarter.Started started = starter.start(WorkerCommand.Purpose.PLAY);
    ProcessRuntime runtime =
        new ProcessRuntime(starter, pool, started.description(), started.process());
    if (withSample) {
      runtime.sample = runtime.drawSample(started.description().info());
    }
    return runtime.toGame(started.description());
  }

  /** A game that is known from an earlier run, and has no process yet. */
  static Game restore(WorkerStarter starter, WorkerPool pool, StoredDescription stored) {
    GameBuild build = starter.build();
    return stored.toGame(
        build.jar(),
        build.version(),
        build.fingerprint(),
        starter.isolation(),
        () -> {
          ProcessRuntime runtime = new ProcessRuntime(starter, pool, stored.description(), null);
          return new ActivatedGame(runtime, runtime::close);
        });
  }

  @Override
  public Step deal(DealSpec spec) {
    Request.Deal request = new Request.Deal(spec);
    return connection.withProcess(
        process ->
            toStep(
                connection.call(process, request, GameCall.DEAL),
                spec.start(),
                History.startingWith(request),
                process));
  }

  @Override
  public Step play(GameState state, Move move, boolean watched) {
    History history = RemoteState.of(state).history().then(List.of(move));
    return connection.withState(
        state,
        (process, id) ->
            toStep(
                connection.call(process, new Request.Play(id, move, watched), GameCall.PLAY),
                state.progress().after(move),
                history,
                process));
  }

  @Override
  public GameState replay(GameState state, List<Move> moves) {
    return connection.withState(
        state,
        (process, id) -> {
          WorkerConnection.Replayed replayed =
              connection.replay(process, id, state.progress().step(), moves);
          PlayProgress progress = state.progress();
          for (Move move : replayed.moves()) {
            progress = progress.after(move);
          }
          return toState(
              replayed.state(),
              progress,
              RemoteState.of(state).history().then(replayed.moves()),
              process);
        });
  }

  @Override
  public GameState restore(String json, PlayProgress progress) {
    Request.Restore request = new Request.Restore(json, progress);
    return connection.withProcess(
        process ->
            toState(
                connection.call(process, request, GameCall.DEAL),
                progress,
                History.startingWith(request),
                process));
  }

  @Override
  public BoardSummary show(GameState state) {
    return ask(state, Request.Show::new, GameCall.DRAW);
  }

  @Override
  public Optional<String> upgrade(int fromRules, String json) {
    return ask(new Request.Upgrade(fromRules, json), GameCall.DEAL);
  }

  @Override
  public Advice advise(GameState state, Budget budget) {
    // The time starts again in the process, so starting one costs the advisor none of it.
    Duration time = budget.left();
    Budget uncancelled = Budget.of(time.dividedBy(10).multipliedBy(9));
    BooleanSupplier cancelled = () -> budget.isSpent() && !uncancelled.isSpent();
    return connection.withState(
        state,
        (process, id) ->
            process.call(
                new Request.Advise(id, time),
                GameCall.ADVICE,
                time,
                starter.texts(),
                cancelled,
                progress -> {}));
  }

  @Override
  public Optional<Scene> preview(GameState state, Move move) {
    return ask(state, id -> new Request.Preview(id, move), GameCall.DRAW);
  }

  @Override
  public Pack readPack(String text) {
    return connection.withProcess(
        process ->
            process.call(
                new Request.ReadPack(text), GameCall.READ_PACK, PACK_TIME, starter.texts()));
  }

  @Override
  public String writeSolution(GameState start, List<Move> moves) {
    return ask(start, id -> new Request.WriteSolution(id, moves), GameCall.PLAY);
  }

  @Override
  public List<Move> readSolution(GameState state, String text) {
    return ask(state, id -> new Request.ReadSolution(id, text), GameCall.PLAY);
  }

  @Override
  public Scene sample() {
    return sample.orElseThrow(() -> TEXTS.error("no-sample", starter.build().name()));
  }

  @Override
  public <R> R run(GameJob<R> job, Consumer<GameJob.Progress> onProgress) {
    return job.needsThroughput()
        ? runAndStop(starter.start(WorkerCommand.Purpose.THROUGHPUT).process(), job, onProgress)
        : connection.withProcess(process -> runAndStop(process, job, onProgress));
  }

  /** A job may unload the game, so its process is not used again. */
  private <R> R runAndStop(
      WorkerProcess process, GameJob<R> job, Consumer<GameJob.Progress> onProgress) {
    try {
      return process.call(
          new Request.RunJob<>(job),
          GameCall.PLAY,
          Duration.ZERO,
          starter.texts(),
          () -> false,
          onProgress);
    } finally {
      process.stop();
    }
  }

  @Override
  public Optional<byte[]> resource(String name) {
    return connection.isClosed() ? Optional.empty() : resources.read(name);
  }

  @Override
  public Isolation isolation() {
    return starter.isolation();
  }

  @Override
  public boolean hasHung() {
    return false;
  }

  @Override
  public void close() {
    connection.close();
  }

  private Game toGame(GameDescription description) {
    return new Game(
        starter.build().version(),
        starter.build().fingerprint(),
        description,
        starter.texts(),
        this);
  }

  /** A game that cannot deal without hanging is no game. One that fails later shows its deal. */
  private Optional<Scene> drawSample(GameInfo info) {
    Optional<Scene> dealt = Optional.empty();
    try {
      dealt =
          Optional.of(deal(DealSpec.of(info.featuredMode().windowDefaults(), 1)).board().scene());
      return Optional.of(ask(new Request.Sample(), GameCall.PLAY));
    } catch (UserFacingException failed) {
      if (dealt.isEmpty() && failed instanceof GameFaultException fault && fault.isFatal()) {
        throw fault;
      }
      return dealt;
    }
  }

  private <R> R ask(Request<R> request, GameCall call) {
    return connection.withProcess(process -> connection.call(process, request, call));
  }

  private <R> R ask(GameState state, Function<Long, Request<R>> request, GameCall call) {
    return connection.withState(
        state, (process, id) -> connection.call(process, request.apply(id), call));
  }

  private Step toStep(
      Request.StepReply reply, PlayProgress progress, History history, WorkerProcess process) {
    return new Step(
        toState(reply.state(), progress, history, process),
        List.copyOf(reply.beats()),
        reply.board());
  }

  private GameState toState(
      Request.StateReply reply, PlayProgress progress, History history, WorkerProcess process) {
    // The text goes into a line of the player's save, where anything else could forge entries.
    if (reply.json().filter(json -> !isOneLineOfJson(json)).isPresent()) {
      throw connection.invalidReply(process, GameCall.PLAY);
    }
    return new GameState(progress, reply.json(), new RemoteState(history, process, reply.id()));
  }

  private static boolean isOneLineOfJson(String text) {
    try (JsonReader reader = new JsonReader(new StringReader(text))) {
      reader.setStrictness(Strictness.STRICT);
      reader.setNestingLimit(Integer.MAX_VALUE);
      reader.skipValue();
      return reader.peek() == JsonToken.END_DOCUMENT
          && text.indexOf('\n') < 0
          && text.indexOf('\r') < 0;
    } catch (IOException malformed) {
      return false;
    }
  }
}
