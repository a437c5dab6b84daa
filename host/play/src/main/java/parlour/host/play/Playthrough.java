package parlour.host.play;

import java.nio.file.Path;
import java.util.ArrayList;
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
import parlour.host.runtime.Beat;
import parlour.host.runtime.GameFaultException;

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
  private final Advising advising = new Advising();
  private volatile @Nullable Position<?> position;
  private volatile PositionView view;

  /** Takes up a save. Every playthrough of a game shares the gate, which an update holds shut. */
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
          List<Beat> beats = new ArrayList<>();
          long start = System.nanoTime();
          Position<?> next = watched ? now().watch(move, beats) : now().after(List.of(move));
          long work = System.nanoTime() - start;
          PositionView.Board board = next.board();
          boolean snapshotIsDue = recorder.played(move, work);
          if (snapshotIsDue) {
            ignoringGameFailure(() -> recorder.snapshot(next));
          }
          show(next, board);
          return BoardChange.by(move, beats, view);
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
    return adviseOn(locked(this::assistedPosition), budget);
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
        advising.forget();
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
          Position<?> earlier = at(step);
          PositionView.Board board = earlier.board();
          recorder.assisted();
          return BoardChange.of(Cause.JUMP, jump(earlier, board));
        });
  }

  /** Goes to any step of the history, as a replay's scrubber does. */
  BoardChange seek(int step) {
    return locked(
        () -> {
          Position<?> there = at(step);
          return BoardChange.of(Cause.JUMP, jump(there, there.board()));
        });
  }

  /** Shows the next move of the history being played, and goes on to {@code step}. */
  BoardChange forward(int step) {
    return locked(
        () -> {
          List<Move> moves = save.moves().subList(save.step(), step);
          Move first = moves.get(0);
          List<Beat> beats = new ArrayList<>();
          Position<?> later = now().watch(first, beats).after(moves.subList(1, moves.size()));
          return BoardChange.by(first, beats, jump(later, later.board()));
        });
  }

  /** The position before the player's last move up to a step. */
  Optional<Position<?>> beforeLastMove(int step) {
    return locked(() -> save.stepBeforeLastMove(Math.min(step, save.step())).map(this::at));
  }

  Advice adviseOn(Position<?> asked, Budget budget) {
    return advising.on(asked, view.mode().isLowerBetter(), budget);
  }

  /** The position now, for an advisor to look at. */
  Position<?> assistedPosition() {
    if (!view.mode().offersHints()) {
      throw TEXTS.error("no-hints", view.game().name(view.mode()));
    }
    return locked(
        () -> {
          Position<?> now = now();
          recorder.assisted();
          show(now, view.board());
          return now;
        });
  }

  JournalHeader header() {
    return save.header();
  }

  /** The save, with a snapshot of this very position for another revision to take up. */
  Save currentSave() {
    synchronized (lock) {
      snapshot();
      return save;
    }
  }

  /** Goes on under another revision. */
  void switchTo(MigratedSave migrated) {
    view = adopt(migrated);
    advising.forget();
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

  private PositionView jump(Position<?> there, PositionView.Board board) {
    recorder.write(new JournalEntry.Jumped(there.step()));
    return show(there, board);
  }

  private PositionView show(Position<?> next, PositionView.Board board) {
    position = next;
    view = PositionView.of(save, view.mode(), next, board);
    recorder.record(view);
    ignoringGameFailure(() -> recorder.writeLatestState(next));
    return view;
  }

  private void snapshot() {
    ignoringGameFailure(() -> recorder.snapshot(now()));
  }

  private static void ignoringGameFailure(Runnable writingState) {
    try {
      writingState.run();
    } catch (UserFacingException failed) {
      // The moves are in the journal; without a snapshot they only take longer to replay.
    }
  }

  private Position<?> at(int step) {
    return Position.at(now().game(), save, step);
  }

  private Position<?> now() {
    Position<?> now = position;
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
