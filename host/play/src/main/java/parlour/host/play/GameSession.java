package parlour.host.play;

import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.jspecify.annotations.Nullable;
import parlour.api.Advice;
import parlour.api.Move;
import parlour.api.Outlook;
import parlour.api.Scene;
import parlour.host.base.event.Registration;
import parlour.host.base.text.Message;
import parlour.host.base.text.MessageBundle;
import parlour.host.base.text.UserFacingException;
import parlour.host.base.thread.SerialExecutor;
import parlour.host.play.BoardChange.Cause;
import parlour.host.runtime.GameFaultException;
import parlour.host.runtime.IllegalMoveException;

/**
 * A {@link Playthrough} for a window: every call returns at once, is carried out in order on the
 * session's own thread, and is answered through the {@link Listener}. The session runs the clock,
 * the computer's turns, hints and autoplay.
 *
 * <pre>{@code
 * GameSession session = new GameSession(playthroughs, listener);
 * session.open(() -> playthroughs.resumeOrStart(game));
 * session.play(new Move.Slide(Direction.LEFT));
 * }</pre>
 */
public final class GameSession {
  private static final MessageBundle TEXTS = MessageBundle.beside(GameSession.class);

  /** A game whose computer never stops moving must not keep the player from leaving. */
  private static final int MAX_OPPONENT_MOVES_AT_ONCE = 100;

  /** Receives a session's events, on the session's thread. It must not block. */
  public interface Listener {
    /** The board changed, or a game was opened. */
    void changed(BoardChange change);

    /**
     * Something could not be done, and nothing changed. It is an {@link IllegalMoveException} for
     * an illegal move, and a {@link GameFaultException} when the game threw or hung.
     */
    void refused(UserFacingException error);

    /** The game was removed, or replaced by one that cannot go on from here. The save stays. */
    void ended(Message reason);

    /**
     * The clock, or the playing time of a mode that goes by it, stopped or started. While it is
     * stopped, moves are ignored.
     */
    default void paused(boolean paused) {}

    /** The answer to {@link #hint}, for the position that is showing. */
    default void hinted(Advice advice) {}

    /** The answer to {@link #suggest}, for the position that is showing. */
    default void suggested(Move move) {}

    /** The outlook of the position that is showing, while {@link #watchOutlook} is on. */
    default void outlook(Outlook outlook) {}

    /** Autoplay started or stopped. */
    default void autoplaying(boolean autoplaying) {}

    /**
     * Asks for {@code goOn} to be run, on any thread, once the player has seen every change so far.
     * A new game's clock and autoplay's next move wait for it.
     */
    default void whenSeen(Runnable goOn) {
      goOn.run();
    }

    /** Whether New Game can now be undone, and redone, by {@link #undo} and {@link #redo}. */
    default void otherGames(boolean earlier, boolean later) {}
  }

  private final Playthroughs playthroughs;
  private final Listener listener;
  private final SerialExecutor executor;
  private final TickClock clock;
  private final HintController hints;
  private @Nullable Playthrough playthrough;
  private Registration updates = () -> {};
  private @Nullable Move failedMove;
  private boolean hasLater;
  private boolean hasEarlier;
  private int opponentMovesInARow;

  /** A session with no game yet. {@link #close} it when it is done with. */
  public GameSession(Playthroughs playthroughs, Listener listener) {
    this.playthroughs = playthroughs;
    this.listener = listener;
    this.executor = new SerialExecutor("game session", this::reportFailure);
    this.clock = new TickClock(executor, this::tick, this::pausedChanged);
    this.hints =
        new HintController(executor, listener, this::autoplayMove, this::show, this::reportFailure);
  }

  /** Opens a game in place of any other, which stays if {@code opening} is refused. */
  public void open(Supplier<Playthrough> opening) {
    executor.execute(() -> switchTo(opening.get()));
  }

  /** Plays the player's move, and stops autoplay. */
  public void play(Move move) {
    asPlayer(
        game -> {
          if (!clock.isPaused()) {
            clock.start(game.view());
            move(game, move);
          }
        });
  }

  /**
   * Starts the same deal again as a new game. A daily stays that day's, and undo comes back here.
   */
  public void restart() {
    asPlayer(game -> switchTo(playthroughs.start(game.view().game(), game.view().deal())));
  }

  /**
   * The board as it would look for a move that is about to be made, after the calls before this.
   */
  public CompletableFuture<Optional<Scene>> preview(Move move) {
    return executor.submit(
        () -> Optional.ofNullable(playthrough).flatMap(game -> game.preview(move)));
  }

  /** The moves so far, in the game's notation for solutions. */
  public CompletableFuture<String> copySolution() {
    return executor.submit(() -> requireGame().writeSolution());
  }

  /** Plays moves in that notation, until one is refused. From then on the game earns nothing. */
  public void pasteSolution(String text) {
    asPlayer(game -> hints.playAll(game, game.readSolution(text)));
  }

  /** Takes back the last move; before the first one, it takes back New Game. */
  public void undo() {
    asPlayer(
        game -> {
          boolean atStart = game.view().turn() == 0 && hasEarlier;
          if (atStart) {
            goToEarlierGame(game);
          } else {
            show(game, game.undo());
          }
        });
  }

  /** Plays again what {@link #undo} took back. */
  public void redo() {
    asPlayer(
        game -> {
          if (!game.view().canRedo() && hasLater) {
            switchTo(playthroughs.after(game).orElseThrow(() -> TEXTS.error("no-redo")).get());
          } else {
            BoardChange change = game.redo();
            clock.pause(game.view());
            show(game, change);
          }
        });
  }

  /** Takes back New Game, however many moves have been played since. */
  public void undoNewGame() {
    asPlayer(this::goToEarlierGame);
  }

  /** Stops or starts the clock and the playing time. Pause it whenever the game is out of sight. */
  public void pause(boolean paused) {
    withGame(
        game -> {
          if (paused) {
            hints.stopAutoplay();
            clock.hold(game.view());
          } else {
            clock.start(game.view());
          }
        });
  }

  /**
   * Goes on after a fault of the game's, with the move that failed, if the board still waits for
   * it.
   */
  public void retry() {
    asPlayer(
        game -> {
          clock.start(game.view());
          if (failedMove != null) {
            move(game, failedMove);
          } else {
            continuePlay(game);
          }
        });
  }

  /** Asks for a hint. A move that comes first cancels it. */
  public void hint() {
    withGame(hints::hint);
  }

  /** Asks for a move to point out unasked. Unlike a hint, it does not count as help. */
  public void suggest() {
    withGame(hints::suggest);
  }

  /**
   * Lets the advisor play, one move every {@code pace}, to the end. With a solver that is the
   * solution. Call it again to change the pace. From its first move on, the game earns nothing.
   */
  public void autoplay(Duration pace) {
    withGame(
        game -> {
          hints.autoplay(game, pace);
          clock.start(game.view());
        });
  }

  /** Gives the game back to the player. */
  public void stopAutoplay() {
    executor.execute(hints::stopAutoplay);
  }

  /** Turns the "still winnable?" light of a game with a solver on or off. It counts as help. */
  public void watchOutlook(boolean on) {
    executor.execute(() -> hints.watchOutlook(on));
    withGame(hints::requestOutlook);
  }

  /** Undoes moves back to the last position that the solver can win from. */
  public void backToWinnable() {
    asPlayer(hints::backToWinnable);
  }

  /** Writes the game so far as a replay file. A failure completes the future with its cause. */
  public CompletableFuture<Path> export(Path file) {
    return executor.submit(
        () -> {
          requireGame().export(file);
          return file;
        });
  }

  /** Saves and closes, after the calls before it. A game that hangs can keep the future waiting. */
  public CompletableFuture<Void> close() {
    return executor.close(
        () -> {
          closePlaythrough();
          hints.close();
        });
  }

  private void goToEarlierGame(Playthrough game) {
    switchTo(playthroughs.before(game).orElseThrow(() -> TEXTS.error("no-undo")).get());
  }

  private void switchTo(Playthrough next) {
    closePlaythrough();
    playthrough = next;
    updates = next.watch(() -> withGame(this::followUpdate));
    hasEarlier = playthroughs.before(next).isPresent();
    hasLater = playthroughs.after(next).isPresent();
    listener.changed(BoardChange.of(Cause.DEAL, next.view()));
    listener.otherGames(hasEarlier, hasLater);
    clock.reset(next.view());
    next.setPaused(clock.isPaused());
    // The clock must not run while the board is still being painted or dealt.
    listener.whenSeen(() -> withGame(game -> clock.update(game.view())));
    continuePlay(next);
  }

  private void closePlaythrough() {
    failedMove = null;
    hints.stopAutoplay();
    hints.cancel();
    clock.stop();
    updates.close();
    if (playthrough != null) {
      playthrough.close();
      playthrough = null;
    }
  }

  private void followUpdate(Playthrough game) {
    if (game.isClosed()) {
      closePlaythrough();
      listener.ended(game.whyClosed());
    } else {
      show(game, BoardChange.of(Cause.UPDATE, game.view()));
    }
  }

  private void pausedChanged(boolean paused) {
    Optional.ofNullable(playthrough).ifPresent(game -> game.setPaused(paused));
    listener.paused(paused);
  }

  private Playthrough requireGame() {
    return Optional.ofNullable(playthrough).orElseThrow(() -> TEXTS.error("no-game"));
  }

  private void tick() {
    Optional.ofNullable(playthrough).ifPresent(game -> move(game, Move.TICK));
  }

  private void move(Playthrough game, Move move) {
    if (move.equals(Move.TICK) && !game.view().moves().contains(move)) {
      return;
    }
    int step = game.view().step();
    try {
      showMove(game, game.play(move, true));
    } catch (GameFaultException fault) {
      // Not if it was played, and the computer's answer failed.
      failedMove = game.view().step() == step ? move : failedMove;
      throw fault;
    }
  }

  private void autoplayMove(Playthrough game, Move move) {
    showMove(game, game.playForPlayer(move, true));
  }

  private void showMove(Playthrough game, BoardChange change) {
    if (hasLater) {
      hasLater = false;
      listener.otherGames(hasEarlier, false);
    }
    show(game, change);
  }

  private void show(Playthrough game, BoardChange change) {
    failedMove = null;
    listener.changed(change);
    if (change.cause() == Cause.JUMP) {
      clock.pause(game.view());
    }
    clock.update(game.view());
    if (change.cause() == Cause.TICK && clock.isRunning()) {
      hints.ticked(game);
    } else {
      continuePlay(game);
    }
  }

  private void continuePlay(Playthrough game) {
    hints.cancel();
    if (!game.view().awaitsOpponent()) {
      opponentMovesInARow = 0;
      hints.positionChanged(game);
    } else if (++opponentMovesInARow % MAX_OPPONENT_MOVES_AT_ONCE != 0) {
      // At once, so that the player's queued input comes after the computer's answer.
      move(game, Move.TICK);
    } else {
      withGame(this::continuePlay);
    }
  }

  private void reportFailure(Throwable failure) {
    if (failure instanceof UserFacingException error) {
      report(error);
    } else {
      Logger.getLogger("parlour").log(Level.SEVERE, "A game session failed", failure);
      report(TEXTS.error("host-fault", failure.toString()));
    }
  }

  private void report(UserFacingException error) {
    hints.stopAutoplay();
    if (error instanceof GameFaultException) {
      Optional.ofNullable(playthrough).ifPresent(game -> clock.pause(game.view()));
    }
    listener.refused(error);
  }

  private void asPlayer(Consumer<Playthrough> work) {
    withGame(
        game -> {
          hints.stopAutoplay();
          work.accept(game);
        });
  }

  private void withGame(Consumer<Playthrough> work) {
    executor.execute(() -> Optional.ofNullable(playthrough).ifPresent(work));
  }
}
