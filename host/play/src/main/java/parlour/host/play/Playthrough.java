package parlour.host.play;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import parlour.api.Advice;
import parlour.api.Budget;
import parlour.api.Move;
import parlour.host.base.event.Registration;
import parlour.host.base.event.Watchers;
import parlour.host.base.text.MessageBundle;
import parlour.host.base.text.UserFacingException;
import parlour.host.play.BoardChange.Cause;
import parlour.host.play.save.JournalEntry;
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
    return locked(
        () -> {
          long start = System.nanoTime();
          Step played = view.game().runtime().play(now().state(), move, watched);
          Position next = new Position(view.game(), played.state());
          boolean snapshotIsDue = recorder.played(move, System.nanoTime() - start);
          if (snapshotIsDue) {
            recorder.snapshot(next);
          }
          return BoardChange.by(move, played.beats(), show(next, played.board()));
        });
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
          Position earlier = at(step);
          BoardSummary board = earlier.board();
          recorder.assisted();
          return BoardChange.of(Cause.JUMP, jump(earlier, board));
        });
  }

  /** Goes to any step of the history, as a replay's scrubber does. */
  BoardChange seek(int step) {
    return locked(
        () -> {
          Position there = at(step);
          return BoardChange.of(Cause.JUMP, jump(there, there.board()));
        });
  }

  /** Shows the next move of the history being played, and goes on to {@code step}. */
  BoardChange forward(int step) {
    return locked(
        () -> {
          List<Move> moves = save.moves().subList(save.step(), step);
          Move first = moves.get(0);
          Step played = view.game().runtime().play(now().state(), first, true);
          Position later =
              new Position(view.game(), played.state()).after(moves.subList(1, moves.size()));
          BoardSummary board = moves.size() == 1 ? played.board() : later.board();
          return BoardChange.by(first, played.beats(), jump(later, board));
        });
  }

  /** The position before the player's last move up to a step. */
  Optional<Position> beforeLastMove(int step) {
    return locked(() -> save.stepBeforeLastMove(Math.min(step, save.step())).map(this::at));
  }

  /** The position now, for an advisor to look at. */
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

  /** Closes because the game has gone. */
  void abandon() {
    close();
    watchers.fire();
  }

  private PositionView adopt(MigratedSave migrated) {
    migrated.entries().forEach(recorder::write);
    position = migrated.position();
    PositionView adopted =
        PositionView.of(save, migrated.mode(), migrated.position(), migrated.board());
    recorder.record(adopted);
    return adopted;
  }

  private PositionView jump(Position there, BoardSummary board) {
    recorder.write(new JournalEntry.Jumped(there.step()));
    return show(there, board);
  }

  private PositionView show(Position next, BoardSummary board) {
    position = next;
    view = PositionView.of(save, view.mode(), next, board);
    recorder.record(view);
    recorder.writeLatestState(next);
    return view;
  }

  private void snapshot() {
    Optional.ofNullable(position).ifPresent(recorder::snapshot);
  }

  private Position at(int step) {
    return Position.at(now().game(), save, step);
  }

  private Position now() {
    Position now = position;
    if (now == null) {
      throw TEXTS.error("gone", view.game().name());
    }
    return now;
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
