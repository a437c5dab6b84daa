package parlour.host.runtime.stored;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import parlour.api.Advice;
import parlour.api.Budget;
import parlour.api.Move;
import parlour.api.Pack;
import parlour.api.Scene;
import parlour.host.base.text.Message;
import parlour.host.base.text.MessageBundle;
import parlour.host.runtime.BoardSummary;
import parlour.host.runtime.DealSpec;
import parlour.host.runtime.GameJob;
import parlour.host.runtime.GameRuntime;
import parlour.host.runtime.GameState;
import parlour.host.runtime.Isolation;
import parlour.host.runtime.PlayProgress;
import parlour.host.runtime.Step;

/** Answers what it can from a {@link StoredDescription}, and activates the game for the rest. */
final class DeferredRuntime implements GameRuntime {
  private static final MessageBundle TEXTS = MessageBundle.beside(DeferredRuntime.class);

  private final Message name;
  private final Supplier<Optional<Scene>> sample;
  private final JarResources resources;
  private final Isolation isolation;
  private final Supplier<ActivatedGame> activate;
  private volatile @Nullable ActivatedGame activated;
  private volatile boolean closed;

  DeferredRuntime(
      Message name,
      Supplier<Optional<Scene>> sample,
      JarResources resources,
      Isolation isolation,
      Supplier<ActivatedGame> activate) {
    this.name = name;
    this.sample = sample;
    this.resources = resources;
    this.isolation = isolation;
    this.activate = activate;
  }

  @Override
  public Step deal(DealSpec spec) {
    return running().deal(spec);
  }

  @Override
  public Step play(GameState state, Move move, boolean watched) {
    return running().play(state, move, watched);
  }

  @Override
  public GameState replay(GameState state, List<Move> moves) {
    return running().replay(state, moves);
  }

  @Override
  public GameState restore(String json, PlayProgress progress) {
    return running().restore(json, progress);
  }

  @Override
  public BoardSummary show(GameState state) {
    return running().show(state);
  }

  @Override
  public Optional<String> upgrade(int fromRules, String json) {
    return running().upgrade(fromRules, json);
  }

  @Override
  public Advice advise(GameState state, Budget budget) {
    return running().advise(state, budget);
  }

  @Override
  public Optional<Scene> preview(GameState state, Move move) {
    return running().preview(state, move);
  }

  @Override
  public Pack readPack(String text) {
    return running().readPack(text);
  }

  @Override
  public String writeSolution(GameState start, List<Move> moves) {
    return running().writeSolution(start, moves);
  }

  @Override
  public List<Move> readSolution(GameState state, String text) {
    return running().readSolution(state, text);
  }

  @Override
  public <R> R run(GameJob<R> job, Consumer<GameJob.Progress> onProgress) {
    return running().run(job, onProgress);
  }

  @Override
  public Scene sample() {
    return sample.get().orElseThrow(() -> TEXTS.error("no-sample", name));
  }

  @Override
  public Optional<byte[]> resource(String file) {
    return closed ? Optional.empty() : resources.read(file);
  }

  @Override
  public Isolation isolation() {
    return isolation;
  }

  @Override
  public boolean hasHung() {
    ActivatedGame game = activated;
    return game != null && game.runtime().hasHung();
  }

  @Override
  public synchronized void close() {
    closed = true;
    if (activated != null) {
      activated.release().run();
      activated = null;
    }
  }

  private synchronized GameRuntime running() {
    if (closed) {
      throw TEXTS.error("game.gone", name);
    } else if (activated == null) {
      activated = activate.get();
    }
    return activated.runtime();
  }
}
