package parlour.host.stage;

import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.function.Function;
import parlour.api.Move;
import parlour.api.Scene;

/**
 * Asks the game for the preview of the pending move: one request at a time, and the newest last.
 */
final class PreviewRequests {
  private final Executor fxThread;
  private final Consumer<Optional<Scene>> show;
  private Function<Move, CompletionStage<Optional<Scene>>> source =
      move -> CompletableFuture.completedStage(Optional.empty());
  private Optional<Move> pending = Optional.empty();
  private boolean current = true;
  private boolean asking;
  private boolean answered;
  private long position;

  PreviewRequests(Executor fxThread, Consumer<Optional<Scene>> show) {
    this.fxThread = fxThread;
    this.show = show;
  }

  void setSource(Function<Move, CompletionStage<Optional<Scene>>> source) {
    this.source = source;
  }

  /** Whether the game gave a scene when it was last asked. */
  boolean isShowing() {
    return answered;
  }

  /** Makes any answer that is on its way worthless. Call {@link #setPending} afterwards. */
  void positionChanged() {
    position++;
    current = false;
  }

  void setPending(Optional<Move> move) {
    current &= move.equals(pending);
    pending = move;
    if (current) {
      return;
    } else if (move.isEmpty()) {
      current = true;
      accept(Optional.empty());
    } else if (!asking) {
      ask(move.get());
    }
  }

  private void ask(Move move) {
    current = true;
    asking = true;
    long askedAt = position;
    // The session reports a game's fault itself, so here a failure only means no preview.
    CompletionStage<Void> unused =
        source
            .apply(move)
            .exceptionally(failure -> Optional.empty())
            .thenAcceptAsync(
                scene -> {
                  asking = false;
                  if (askedAt == position && pending.isPresent()) {
                    accept(scene);
                  }
                  setPending(pending);
                },
                fxThread);
  }

  private void accept(Optional<Scene> scene) {
    if (answered || scene.isPresent()) {
      answered = scene.isPresent();
      show.accept(scene);
    }
  }
}
