package parlour.host.core.play;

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
import parlour.host.core.event.Subscription;
import parlour.host.core.event.Watchers;
import parlour.host.core.game.GameFault;
import parlour.host.core.play.Change.Cause;
import parlour.host.core.save.Entry;
import parlour.host.core.save.Header;
import parlour.host.core.save.ReplayFile;
import parlour.host.core.save.Save;
import parlour.host.core.text.Phrasebook;
import parlour.host.core.text.Refusal;

/**
 * One game from its deal on, with its history. Get one from {@link Playthroughs}.
 *
 * <p>Calls wait for the game and the disk, so the window uses a {@link Table}. A call that throws a
 * {@link Refusal} has changed nothing: a move is written down only once the game has both played
 * and drawn it, so a {@link GameFault} always leaves the last good position.
 */
public final class Playthrough implements AutoCloseable {
  private static final Phrasebook TEXTS = Phrasebook.beside(Playthrough.class);
  private static final int MOST_OPPONENT_MOVES = 10_000;

  private final Object gate;
  private final Scribe scribe;
  private final Save save;
  private final Consumer<Playthrough> onClose;
  private final Watchers watchers = new Watchers();
  private final Advising advising = new Advising();
  private volatile @Nullable Position<?> position;
  private volatile View view;

  /** Takes up a save. Every playthrough of a game shares the gate, which an update holds shut. */
  Playthrough(Object gate, Scribe scribe, Carried carried, Consumer<Playthrough> onClose) {
    this.gate = gate;
    this.scribe = scribe;
    this.save = scribe.save();
    this.onClose = onClose;
    this.view = adopt(carried);
  }

  /** The position now, without waiting. */
  public View view() {
    return view;
  }

  /** Whether every move so far is in a file. */
  public boolean isSaved() {
    return gated(scribe::isSaved);
  }

  /** Whether it was closed, by its user or because its game has gone. */
  public boolean isClosed() {
    return position == null;
  }

  /** Tells {@code watcher} after its game is updated or removed under it. */
  public Subscription watch(Runnable watcher) {
    return watchers.add(watcher);
  }

  /**
   * Plays a move or a tick, and saves it.
   *
   * @param watched whether to draw the pictures on the way
   * @throws RefusedMove if it is not legal
   */
  public Change play(Move move, boolean watched) {
    return gated(
        () -> {
          List<Beat> beats = new ArrayList<>();
          long start = System.nanoTime();
          Position<?> next = watched ? now().watch(move, beats) : now().after(List.of(move));
          long work = System.nanoTime() - start;
          View.Board board = next.board();
          boolean snapshotIsDue = scribe.played(move, work);
          if (snapshotIsDue) {
            unlessFaulty(() -> scribe.snapshot(next));
          }
          show(next, board);
          return Change.by(move, beats, view);
        });
  }

  /** Plays the computer's turns, if any are due, with nobody watching. */
  public View letOpponentMove() {
    for (int i = 0; i < MOST_OPPONENT_MOVES && view.awaitsOpponent(); i++) {
      play(Move.TICK, false);
    }
    return view;
  }

  /** Goes back to before the player's last move, which counts as help. */
  public Change undo() {
    return gated(
        () -> {
          requireUndo();
          return rewind(
              save.stepBeforeLastMove(save.step()).orElseThrow(() -> TEXTS.refusal("no-undo")));
        });
  }

  /** Plays the move that was undone last, and the ticks after it. */
  public Change redo() {
    return gated(
        () -> {
          requireUndo();
          return forward(save.stepAfterNextMove().orElseThrow(() -> TEXTS.refusal("no-redo")));
        });
  }

  /** Asks the advisor, which counts as help. Moves can be played while it thinks. */
  public Advice advise(Budget budget) {
    return adviseOn(gated(this::assistedPosition), budget);
  }

  /** Writes the game so far as a replay file. */
  public void export(Path file) {
    synchronized (gate) {
      ReplayFile.write(saveAsItStands(), file);
    }
  }

  /** Saves all, and lets go of the save and of the game's code. */
  @Override
  public void close() {
    synchronized (gate) {
      if (!isClosed()) {
        snapshot();
        position = null;
        advising.forget();
        scribe.close();
        onClose.accept(this);
      }
    }
  }

  /** Goes back to an earlier step, as that many undos would. */
  Change rewind(int step) {
    return gated(
        () -> {
          requireUndo();
          Position<?> earlier = at(step);
          View.Board board = earlier.board();
          scribe.assisted();
          return Change.of(Cause.JUMP, jump(earlier, board));
        });
  }

  /** Goes to any step of the history, as a replay's scrubber does. */
  Change seek(int step) {
    return gated(
        () -> {
          Position<?> there = at(step);
          return Change.of(Cause.JUMP, jump(there, there.board()));
        });
  }

  /** Shows the next move of the history being played, and goes on to {@code step}. */
  Change forward(int step) {
    return gated(
        () -> {
          List<Move> moves = save.moves().subList(save.step(), step);
          Move first = moves.get(0);
          List<Beat> beats = new ArrayList<>();
          Position<?> later = now().watch(first, beats).after(moves.subList(1, moves.size()));
          return Change.by(first, beats, jump(later, later.board()));
        });
  }

  /** The position before the player's last move up to a step. */
  Optional<Position<?>> beforeLastMove(int step) {
    return gated(() -> save.stepBeforeLastMove(Math.min(step, save.step())).map(this::at));
  }

  Advice adviseOn(Position<?> asked, Budget budget) {
    return advising.on(asked, view.mode().isLowerBetter(), budget);
  }

  /** The position now, for an advisor to look at. */
  Position<?> assistedPosition() {
    if (!view.mode().offersHints()) {
      throw TEXTS.refusal("no-hints", view.game().name(view.mode()));
    }
    return gated(
        () -> {
          Position<?> now = now();
          scribe.assisted();
          show(now, view.board());
          return now;
        });
  }

  Header header() {
    return save.header();
  }

  /** The save, with a snapshot of this very position for another revision to take up. */
  Save saveAsItStands() {
    synchronized (gate) {
      snapshot();
      return save;
    }
  }

  /** Goes on under another revision. */
  void switchTo(Carried carried) {
    view = adopt(carried);
    advising.forget();
    watchers.tell();
  }

  /** Closes because the game has gone. */
  void abandon() {
    close();
    watchers.tell();
  }

  private View adopt(Carried carried) {
    carried.entries().forEach(scribe::write);
    position = carried.position();
    View adopted = View.of(save, carried.mode(), carried.position(), carried.board());
    scribe.record(adopted);
    return adopted;
  }

  private View jump(Position<?> there, View.Board board) {
    scribe.write(new Entry.Jumped(there.step()));
    return show(there, board);
  }

  private View show(Position<?> next, View.Board board) {
    position = next;
    view = View.of(save, view.mode(), next, board);
    scribe.record(view);
    unlessFaulty(() -> scribe.mark(next));
    return view;
  }

  private void snapshot() {
    unlessFaulty(() -> scribe.snapshot(now()));
  }

  private static void unlessFaulty(Runnable writingState) {
    try {
      writingState.run();
    } catch (Refusal failed) {
      // The moves are in the journal; without a snapshot they only take longer to replay.
    }
  }

  private Position<?> at(int step) {
    return Position.at(now().game(), save, step);
  }

  private Position<?> now() {
    Position<?> now = position;
    if (now == null) {
      throw TEXTS.refusal("gone", view.game().name());
    }
    return now;
  }

  private void requireUndo() {
    if (!view.mode().offersUndo()) {
      throw TEXTS.refusal("no-undo.mode", view.game().name(view.mode()));
    }
  }

  private <T> T gated(Supplier<T> work) {
    synchronized (gate) {
      return work.get();
    }
  }
}
