package parlour.host.runtime.local;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import parlour.api.Advice;
import parlour.api.Budget;
import parlour.api.GameModule;
import parlour.api.Move;
import parlour.api.Pack;
import parlour.api.Scene;
import parlour.host.base.text.Message;
import parlour.host.base.text.MessageBundle;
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
import parlour.host.runtime.ReplyLimits;
import parlour.host.runtime.Step;

/** Runs a game in this process: each call goes to a {@link GameCallExecutor}, and is checked. */
public final class LocalRuntime implements GameRuntime {
  private static final MessageBundle TEXTS = MessageBundle.beside(LocalRuntime.class);

  private final GameCallExecutor executor;
  private final Message name;
  private volatile @Nullable GameOperations<?> operations;
  private volatile @Nullable Game game;

  private LocalRuntime(GameOperations<?> operations, Message name, GameCallExecutor executor) {
    this.operations = operations;
    this.name = name;
    this.executor = executor;
  }

  /**
   * Asks a module for its parts. Closing the game closes the executor.
   *
   * @see Game#Game
   * @throws GameFaultException if the module throws or hangs
   */
  public static Game load(
      GameModule<?> module, String version, String fingerprint, GameCallExecutor executor) {
    return executor.call(
        GameCall.ACTIVATION,
        () -> {
          GameCode<?> code = GameCode.of(module);
          GameDescription description = new ReplyLimits().check(code.describe());
          Message name = code.texts().find("name").orElse(Message.plain(description.info().id()));
          LocalRuntime runtime =
              new LocalRuntime(new GameOperations<>(code, description.info()), name, executor);
          Game game = new Game(version, fingerprint, description, code.texts(), runtime);
          runtime.game = game;
          return game;
        });
  }

  /** The runtime of a game that is known to run in this process. */
  public static LocalRuntime of(Game game) {
    return (LocalRuntime) game.runtime();
  }

  /** The game's live objects, for {@code check} and {@code simulate}. */
  public GameCode<?> code() {
    return operations().code();
  }

  /** The executor that the game's code runs on. */
  public GameCallExecutor executor() {
    return executor;
  }

  @Override
  public Step deal(DealSpec spec) {
    return executor.call(GameCall.DEAL, Duration.ZERO, phase -> operations().deal(spec, phase));
  }

  @Override
  public Step play(GameState state, Move move, boolean watched) {
    return executor.call(
        GameCall.PLAY, Duration.ZERO, phase -> operations().play(state, move, watched, phase));
  }

  @Override
  public GameState replay(GameState state, List<Move> moves) {
    return executor.call(GameCall.PLAY, () -> operations().replay(state, moves));
  }

  @Override
  public GameState restore(String json, PlayProgress progress) {
    return executor.call(GameCall.DEAL, () -> operations().restore(json, progress));
  }

  @Override
  public BoardSummary show(GameState state) {
    return executor.call(GameCall.PLAY, Duration.ZERO, phase -> operations().show(state, phase));
  }

  @Override
  public Optional<String> upgrade(int fromRules, String json) {
    return executor.call(GameCall.DEAL, () -> code().engine().upgrade(fromRules, json));
  }

  @Override
  public Advice advise(GameState state, Budget budget) {
    return executor.call(
        GameCall.ADVICE,
        budget.left(),
        phase -> new ReplyLimits().check(operations().advise(state, budget)));
  }

  @Override
  public Optional<Scene> preview(GameState state, Move move) {
    return checked(GameCall.DRAW, () -> operations().preview(state, move));
  }

  @Override
  public Pack readPack(String text) {
    return executor.call(
        GameCall.READ_PACK,
        PACK_TIME,
        phase ->
            new ReplyLimits().check(code().accepted(code().packReader().orElseThrow().read(text))));
  }

  @Override
  public String writeSolution(GameState start, List<Move> moves) {
    return checked(GameCall.PLAY, () -> operations().writeSolution(start, moves));
  }

  @Override
  public List<Move> readSolution(GameState state, String text) {
    return checked(GameCall.PLAY, () -> operations().readSolution(state, text));
  }

  @Override
  public Scene sample() {
    return executor.call(
        GameCall.DEAL, Duration.ZERO, phase -> new ReplyLimits().check(operations().sample(phase)));
  }

  @Override
  public Optional<byte[]> resource(String name) {
    GameOperations<?> loaded = operations;
    try (InputStream in =
        loaded == null ? null : loaded.code().module().getClass().getResourceAsStream(name)) {
      return in == null ? Optional.empty() : Optional.of(in.readAllBytes());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  @Override
  public <R> R run(GameJob<R> job, Consumer<GameJob.Progress> onProgress) {
    return job.run(new LocalContext(requireNonNull(game), onProgress));
  }

  @Override
  public Isolation isolation() {
    return Isolation.HOST;
  }

  @Override
  public boolean hasHung() {
    return executor.hasHung();
  }

  @Override
  public void close() {
    operations = null;
    executor.close();
  }

  private record LocalContext(Game game, Consumer<GameJob.Progress> onProgress)
      implements GameJob.Context {
    @Override
    public void report(GameJob.Progress progress) {
      onProgress.accept(progress);
    }

    @Override
    public boolean unloadAndCollect() {
      throw new UnsupportedOperationException("The game is in use in this process");
    }
  }

  private <T> T checked(GameCall call, Supplier<T> code) {
    return executor.call(call, () -> new ReplyLimits().check(code.get()));
  }

  private GameOperations<?> operations() {
    GameOperations<?> loaded = operations;
    if (loaded == null) {
      throw TEXTS.error("game.gone", name);
    }
    return loaded;
  }
}
