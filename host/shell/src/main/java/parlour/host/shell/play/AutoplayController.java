package parlour.host.shell.play;

import java.time.Duration;
import java.util.Collections;
import java.util.List;
import parlour.host.play.GameSession;
import parlour.host.play.PositionView;
import parlour.host.stage.BoardView;

/** Lets the advisor play, at one of a few speeds. */
final class AutoplayController {
  private static final List<Integer> SPEEDS = List.of(1, 2, 4, 16);
  private static final Duration PACE = Duration.ofMillis(560);

  /** From this speed on, a move does not wait until the one before it has been seen. */
  private static final int UNWATCHED_SPEED = 16;

  private final GameSession session;
  private final BoardView board;
  private int speed = 1;
  private boolean on;
  private Duration maxInterval = PACE;

  AutoplayController(GameSession session, BoardView board) {
    this.session = session;
    this.board = board;
  }

  boolean isOn() {
    return on;
  }

  int speed() {
    return speed;
  }

  /** How much faster than usual the board should animate. */
  int animationFactor() {
    return on ? Math.min(speed, 4) : 1;
  }

  /** The session says that it has started or stopped. */
  void follow(boolean on) {
    this.on = on;
  }

  void toggle(PositionView view) {
    // A quick clock would otherwise tick several times between two moves.
    maxInterval = view.mode().tick().map(tick -> tick.dividedBy(2)).orElse(PACE);
    if (on) {
      session.stopAutoplay();
    } else {
      play();
    }
  }

  void nextSpeed() {
    speed = SPEEDS.get((SPEEDS.indexOf(speed) + 1) % SPEEDS.size());
    if (on) {
      play();
    }
  }

  /** Lets the next move be played once the last has been seen, unless there is no time for that. */
  void whenSeen(Runnable proceed) {
    if (speed >= UNWATCHED_SPEED || maxInterval.compareTo(PACE.dividedBy(2)) < 0) {
      proceed.run();
    } else {
      board.whenCaughtUp(proceed);
    }
  }

  private void play() {
    session.autoplay(Collections.min(List.of(PACE.dividedBy(speed), maxInterval)));
  }
}
