package parlour.host.shell.hud;

import java.time.Duration;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import parlour.api.Standing;
import parlour.host.play.BoardChange;
import parlour.host.play.PositionView;
import parlour.host.shell.pictures.BoardFactory;
import parlour.host.shell.tasks.FxTimer;
import parlour.host.stage.BoardView;

/**
 * Keeps the scoreboard and the tallies in step with what the board is showing, and runs the playing
 * clock.
 */
public final class CounterPresenter {
  private final BoardView board;
  private final BoardFactory boards;
  private final Scoreboard scoreboard;
  private final TallyPanel tallies;
  private final BestScoreTracker best = new BestScoreTracker();
  private final FxTimer clock = new FxTimer();
  private @Nullable PositionView view;
  private @Nullable Standing shown;
  private boolean talliesAreStale;
  private boolean paused;

  /** The playing time at {@link #timeMeasuredAt}, in nanoseconds of {@link System#nanoTime}. */
  private Duration time = Duration.ZERO;

  private long timeMeasuredAt;

  public CounterPresenter(
      BoardView board, BoardFactory boards, Scoreboard scoreboard, TallyPanel tallies) {
    this.board = board;
    this.boards = boards;
    this.scoreboard = scoreboard;
    this.tallies = tallies;
    board.setOnBeatShown(beat -> beat.standing().ifPresent(this::showStanding));
  }

  /** The record that the game has to beat. */
  public BestScoreTracker best() {
    return best;
  }

  /** Shows a change on the board, with its counters following beat by beat. */
  public void show(BoardChange change) {
    PositionView now = change.view();
    PositionView before = view;
    boolean byClock = change.cause() == BoardChange.Cause.TICK && now.mode().tick().isPresent();
    boolean animating = board.beatsToGo().get() > 0;
    if (!byClock) {
      showTallies();
    }
    view = now;
    if (before == null || change.move().isEmpty()) {
      if (change.cause() == BoardChange.Cause.DEAL) {
        scoreboard.reset();
      }
      board.show(change);
      showStanding(now.standing());
    } else if (byClock) {
      board.show(change);
      if (!before.standing().equals(now.standing())) {
        showStanding(animating && shown != null ? shown : now.standing());
      }
    } else {
      board.show(
          new BoardChange(
              change.cause(),
              change.move(),
              BeatStandings.fill(change.beats(), before.standing(), now.standing()),
              now));
    }
    setTime(now.time());
    // The tallies are the slowest part to lay out, and would tell of a cascade before it is seen.
    talliesAreStale = true;
    board.whenCaughtUp(this::caughtUp);
  }

  /** Shows the same values again, as after a change of theme or language. */
  public void refresh() {
    Optional.ofNullable(shown).ifPresent(this::showStanding);
    talliesAreStale = true;
    showTallies();
  }

  /** Stops or starts the playing clock. */
  public void setPaused(boolean paused) {
    Duration sofar = playingTime();
    this.paused = paused;
    setTime(sofar);
  }

  private void caughtUp() {
    if (view != null && !view.standing().equals(shown)) {
      showStanding(view.standing());
    }
    showTallies();
  }

  private void showStanding(Standing standing) {
    PositionView now = Objects.requireNonNull(view);
    shown = BeatStandings.withClocksOf(now.standing(), standing);
    scoreboard.show(boards.style(now.game()), now.mode(), shown, best.with(now, shown));
  }

  private void showTallies() {
    if (talliesAreStale && view != null) {
      talliesAreStale = false;
      tallies.show(view);
    }
  }

  private void setTime(Duration time) {
    this.time = time;
    timeMeasuredAt = System.nanoTime();
    if (view != null && view.mode().isTimeResult()) {
      showTime();
    } else {
      clock.stop();
    }
  }

  private void showTime() {
    Duration now = playingTime();
    scoreboard.showTime(now);
    if (isClockRunning() && scoreboard.getScene() != null) {
      clock.start(1000 - now.toMillisPart(), this::showTime);
    }
  }

  private Duration playingTime() {
    return isClockRunning() ? time.plusNanos(System.nanoTime() - timeMeasuredAt) : time;
  }

  private boolean isClockRunning() {
    return !paused && view != null && view.isPlaying();
  }
}
