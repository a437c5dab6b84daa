package parlour.host.play;

import java.util.concurrent.TimeUnit;
import java.util.function.LongSupplier;

/** Measures playing time, which stops on pause and once a game has ended. */
final class PlayTimer {
  private final LongSupplier nanoTime;
  private long since;
  private long nanos;
  private boolean running = true;

  PlayTimer(LongSupplier nanoTime) {
    this.nanoTime = nanoTime;
    this.since = nanoTime.getAsLong();
  }

  void setRunning(boolean running) {
    count();
    this.running = running;
  }

  /** The whole milliseconds of play since this was last called. */
  long takeMillis() {
    count();
    long millis = TimeUnit.NANOSECONDS.toMillis(nanos);
    nanos -= TimeUnit.MILLISECONDS.toNanos(millis);
    return millis;
  }

  private void count() {
    long now = nanoTime.getAsLong();
    nanos += running ? now - since : 0;
    since = now;
  }
}
