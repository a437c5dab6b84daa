package parlour.host.play;

import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Future;
import java.util.function.Consumer;
import parlour.host.base.thread.SerialExecutor;

/**
 * Schedules a session's ticks. It is confined to the session's thread, and knows whether the game
 * is paused.
 */
final class TickClock {
  /** Time to take the board in, when a quick game comes out of a pause. */
  private static final Duration RESUME_DELAY = Duration.ofMillis(700);

  private final SerialExecutor executor;
  private final Runnable tick;
  private final Consumer<Boolean> onPause;
  private Future<?> next = CompletableFuture.completedFuture(null);
  private boolean running;
  private boolean paused;
  private long due;
  private long interval;
  private long untilNextTick;

  TickClock(SerialExecutor executor, Runnable tick, Consumer<Boolean> onPause) {
    this.executor = executor;
    this.tick = tick;
    this.onPause = onPause;
  }

  boolean isPaused() {
    return paused;
  }

  boolean isRunning() {
    return running;
  }

  /**
   * Prepares for a game. A fresh one starts at the next {@link #update}; a resumed one waits for
   * the player.
   */
  void reset(PositionView view) {
    untilNextTick = view.tickInterval().orElse(Duration.ZERO).toNanos();
    if (view.step() == 0 || !isTimed(view)) {
      setPaused(false);
    } else {
      pause(view);
    }
  }

  /** Stops when a game ends, starts when it goes on again, and follows the position's interval. */
  void update(PositionView view) {
    if (!isTimed(view)) {
      pause(view);
    } else if (!paused && !view.awaitsFirstMove()) {
      start(view);
      long wanted = view.tickInterval().orElseThrow().toNanos();
      if (wanted != interval) {
        long time = due + wanted - interval;
        interval = wanted;
        next.cancel(false);
        tickAt(time);
      }
    }
  }

  void start(PositionView view) {
    boolean wasHidden = paused;
    setPaused(false);
    if (isTimed(view) && !running) {
      interval = view.tickInterval().orElseThrow().toNanos();
      // A slow clock resumes where it stopped, so that pausing wins no time.
      long wait =
          wasHidden && isQuick(view) ? RESUME_DELAY.toNanos() : Math.min(untilNextTick, interval);
      running = true;
      tickAt(System.nanoTime() + wait);
    }
  }

  void pause(PositionView view) {
    stop();
    setPaused(isTimed(view) || (paused && countsTime(view)));
  }

  /**
   * Pauses because the player asked or looked away, which stops the playing time of a puzzle too.
   */
  void hold(PositionView view) {
    stop();
    setPaused(isTimed(view) || countsTime(view));
  }

  void stop() {
    executor.assertCurrent();
    if (running) {
      running = false;
      untilNextTick = Math.max(0, due - System.nanoTime());
      next.cancel(false);
    }
  }

  private void tickAt(long time) {
    executor.assertCurrent();
    due = time;
    next =
        executor.schedule(
            Duration.ofNanos(time - System.nanoTime()),
            () -> {
              // Ticks that a stall or a sleeping machine missed are dropped, not made up.
              tickAt(Math.max(time + interval, System.nanoTime() + interval / 2));
              tick.run();
            });
  }

  private void setPaused(boolean nowPaused) {
    if (paused != nowPaused) {
      paused = nowPaused;
      onPause.accept(nowPaused);
    }
  }

  /** Whether ticks come faster than a person can take a board in. */
  static boolean isQuick(PositionView view) {
    return view.tickInterval().filter(interval -> interval.compareTo(RESUME_DELAY) < 0).isPresent();
  }

  private static boolean isTimed(PositionView view) {
    return view.mode().tick().isPresent() && view.isPlaying();
  }

  private static boolean countsTime(PositionView view) {
    return view.mode().isTimeResult() && view.isPlaying();
  }
}
