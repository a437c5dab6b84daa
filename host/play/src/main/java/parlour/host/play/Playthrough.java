package parlour.host.play;

import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import parlour.api.Advice;
import parlour.api.Budget;
import parlour.api.Move;
import parlour.api.Scene;
import parlour.host.base.event.Registration;
import parlour.host.base.event.Watchers;
import parlour.host.base.text.Message;
import parlour.host.base.text.MessageBundle;
import parlour.host.base.text.UserFacingException;
import parlour.host.play.BoardChange.Cause;
import parlour.host.play.save.JournalHeader;
import parlour.host.play.save.ReplayFile;
import parlour.host.play.save.Save;
import parlour.host.runtime.BoardSummary;
import parlour.host.runtime.GameFaultException;
import parlour.host.runtime.IllegalMoveException;
import parlour.host.runtime.Step;

/**
 * One game from its deal on, with its history. Get one from {@link Playthroughs}.
 *
 * <p>Calls wait for the game and the disk, so the window uses a {@link GameSession}. A call that
 * throws a {@link UserFacingException} has changed nothing: a move is written down only once the
 * game has both played and drawn it, so a {@link GameFaultException} always leaves the last good
 * position.
 */
public final class Playthrough implements AutoCloseable {
  private static final MessageBundle TEXTS = MessageBundle.beside(Playthrough.class);
  private static final int MAX_OPPONENT_MOVES = 10_000;

  private final Object lock;
  private final PlaythroughRecorder recorder;
  private final Save save;
  private final Consumer<Playthrough> onClose;
  private final Watchers watchers = new Watchers();

  private volatile @Nullable Position position;
  private volatile PositionView view;
  private volatile @Nullable Message endedBecause;

  /** Continues a save. All playthroughs of a game share the lock, which an update holds. */
  Playthrough(
      Object lock,
      PlaythroughRecorder recorder,
      MigratedSave migrated,
      Consumer<Playthrough> onClose) {
    this.lock = lock;
    this.recorder = recorder;
    this.save = recorder.save();
    this.onClose = onClose;
    this.view = adopt(migrated);
  }

  /** The position now, without waiting. */
  public PositionView view() {
    return view;
  }

  /** Whether every move so far is in a file. */
  public boolean isSaved() {
    return locked(recorder::isSaved);
  }

  /** Whether it was closed, by its user or because its game has gone. */
  public boolean isClosed() {
    return position == null;
  }

  /** Tells {@code watcher} after its game is updated or removed under it. */
  public Registration watch(Runnable watcher) {
    return watchers.add(watcher);
  }

  /**
   * Plays a move or a tick, and saves it.
   *
   * @param watched whether to draw the pictures on the way
   * @throws IllegalMoveException if it is not legal
   */
  public BoardChange play(Move move, boolean watched) {
    return play(move, watched, () -> {});
  }

  /** Plays a move that is made for the player. From then on the game earns nothing. */
  public BoardChange playForPlayer(Move move, boolean watched) {
    return play(move, watched, recorder::stopEarning);
  }

  /** Plays the computer's turns, if any are due, with nobody watching. */
  public PositionView letOpponentMove() {
    for (int i = 0; i < MAX_OPPONENT_MOVES && view.awaitsOpponent(); i++) {
      play(Move.TICK, false);
    }
    return view;
  }

  /** Goes back to before the player's last move, which counts as help. */
  public BoardChange undo() {
    return locked(
        () -> {
          requireUndo();
          return rewind(
              save.stepBeforeLastMove(save.step()).orElseThrow(() -> TEXTS.error("no-undo")));
        });
  }

  /** Plays the move that was undone last, and the ticks after it. */
  public BoardChange redo() {
    return locked(
        () -> {
          requireUndo();
          return forward(save.stepAfterNextMove().orElseThrow(() -> TEXTS.error("no-redo")));
        });
  }

  /** Asks the advisor, which counts as help. Moves can be played while it thinks. */
  public Advice advise(Budget budget) {
    Position asked = locked(this::assistedPosition);
    return asked.game().runtime().advise(asked.state(), budget);
  }

  /** The board as it would look for a move that is about to be made, if the game draws one. */
  public Optional<Scene> preview(Move move) {
    return locked(() -> now().preview(move));
  }

  /** The moves so far in the game's own notation for solutions. */
  public String writeSolution() {
    return locked(() -> at(save.firstStep()).position().writeSolution(save));
  }

  /** Reads moves in that notation to be played from here, or refuses with what is wrong. */
  public List<Move> readSolution(String text) {
    return locked(() -> now().readSolution(text));
  }

  /** Writes the game so far as a replay file. */
  public void export(Path file) {
    synchronized (lock) {
      ReplayFile.write(currentSave(), file);
    }
  }

  /** Saves all, and lets go of the save and of the game's code. */
  @Override
  public void close() {
    synchronized (lock) {
      if (!isClosed()) {
        snapshot();
        position = null;

        recorder.close();
        onClose.accept(this);
      }
    }
  }

  /** Goes back to an earlier step, as that many undos would. */
  BoardChange rewind(int step) {
    return locked(
        () -> {
          requireUndo();
          Position.Shown earlier = at(step);
          recorder.assisted();
          return BoardChange.of(Cause.JUMP, jump(earlier));
        });
  }

  /** Goes to any step of the history, as a replay's scrubber does. */
  BoardChange seek(int step) {
    return locked(() -> BoardChange.of(Cause.JUMP, jump(at(step))));
  }

  /** Shows the next move of the history being played, and goes on to {@code step}. */
  BoardChange forward(int step) {
    return locked(
        () -> {
          Move first = save.moves().get(save.step());
          Step played = now().play(first, true);
          Position next = new Position(view.game(), played.state());
          Position.Shown later =
              next.step() == step
                  ? new Position.Shown(next, played.board())
                  : next.upTo(save, step).shown();
          return BoardChange.by(first, played.beats(), jump(later));
        });
  }

  /** Stops or starts the playing time. */
  void setPaused(boolean paused) {
    synchronized (lock) {
      recorder.setPaused(paused, view);
      writeTime();
    }
  }

  /** The position before the player's last move up to a step. */
  Optional<Position> beforeLastMove(int step) {
    return locked(
        () ->
            save.stepBeforeLastMove(Math.min(step, save.step()))
                .map(this::at)
                .map(Position.Shown::position));
  }

  /** The position now, for an advisor to look at, which counts as help. */
  Position assistedPosition() {
    if (!view.mode().offersHints()) {
      throw TEXTS.error("no-hints", view.game().name(view.mode()));
    }
    return locked(
        () -> {
          Position now = now();
          recorder.assisted();
          show(now, view.board());
          return now;
        });
  }

  /** The position now. */
  Position now() {
    Position now = position;
    if (now == null) {
      throw new UserFacingException(whyClosed());
    }
    return now;
  }

  /** Why it cannot be played any more. */
  Message whyClosed() {
    return Objects.requireNonNullElse(endedBecause, TEXTS.message("gone", view.game().name()));
  }

  JournalHeader header() {
    return save.header();
  }

  /** The save, with a snapshot of this very position for another revision to restore. */
  Save currentSave() {
    synchronized (lock) {
      snapshot();
      return save;
    }
  }

  /** Goes on under another revision. */
  void switchTo(MigratedSave migrated) {
    view = adopt(migrated);

    watchers.fire();
  }

  /** Closes though its user has not asked. */
  void abandon(Message reason) {
    endedBecause = reason;
    close();
    watchers.fire();
  }

  private BoardChange play(Move move, boolean watched, Runnable onceAccepted) {
    return locked(
        () -> {
          long start = System.nanoTime();
          Step played = now().play(move, watched);
          Position next = new Position(view.game(), played.state());
          onceAccepted.run();
          boolean snapshotIsDue = recorder.played(view.mode(), move, System.nanoTime() - start);
          if (snapshotIsDue) {
            recorder.snapshot(next);
          }
          return BoardChange.by(move, played.beats(), show(next, played.board()));
        });
  }

  private PositionView adopt(MigratedSave migrated) {
    migrated.entries().forEach(recorder::write);
    position = migrated.position();
    PositionView adopted = PositionView.of(save, migrated.position(), migrated.board());
    recorder.record(adopted);
    return adopted;
  }

  private PositionView jump(Position.Shown there) {
    recorder.jumped(view.mode(), there.position().step());
    return show(there.position(), there.board());
  }

  private PositionView show(Position next, BoardSummary board) {
    position = next;
    view = PositionView.of(save, next, board);
    recorder.record(view);
    recorder.writeLatestState(next);
    return view;
  }

  private void snapshot() {
    writeTime();
    Optional.ofNullable(position).ifPresent(recorder::snapshot);
  }

  private void writeTime() {
    if (!isClosed() && view.mode().isTimeResult()) {
      recorder.writeTime(view.mode());
      show(now(), view.board());
    }
  }

  private Position.Shown at(int step) {
    return Position.at(now().game(), save, step).orElseThrow(() -> TEXTS.error("no-undo"));
  }

  private void requireUndo() {
    if (!view.mode().offersUndo()) {
      throw TEXTS.error("no-undo.mode", view.game().name(view.mode()));
    }
  }

  private <T> T locked(Supplier<T> work) {
    synchronized (lock) {
      return work.get();
    }
  }
}
