package parlour.host.stage.sound;

import java.util.Queue;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import parlour.host.art.Theme;
import parlour.host.core.script.Sound;

/** Plays sounds without ever making its caller wait. With no audio device it is simply silent. */
public final class Speaker {
  private static final int MOST_WAITING = 4;
  private static final long RETRY_NANOS = TimeUnit.SECONDS.toNanos(30);

  record Request(Theme theme, Sound sound, int rise, double gain) {}

  private final Queue<Request> requests = new ArrayBlockingQueue<>(MOST_WAITING);
  private final Executor thread;
  private @Nullable Output output;
  private long deafUntil = System.nanoTime();

  /** A speaker that works on {@code thread}, which it keeps busy while sounds play. */
  public Speaker(Executor thread) {
    this.thread = thread;
  }

  /**
   * Plays a theme's sound, if it has one.
   *
   * @param rise how many steps of a scale higher
   * @param volume from 0, which loads nothing, to 1
   */
  public void play(Theme theme, Sound sound, int rise, double volume) {
    // The ear hears loudness on a curve.
    if (volume > 0 && requests.offer(new Request(theme, sound, rise, volume * volume))) {
      thread.execute(this::drain);
    }
  }

  private void drain() {
    if (requests.isEmpty()) {
      return;
    }
    if (output == null) {
      output = new Output();
    }
    if (System.nanoTime() - deafUntil < 0) {
      requests.clear();
    } else if (!output.play(requests)) {
      // Headphones may be plugged in later.
      deafUntil = System.nanoTime() + RETRY_NANOS;
      requests.clear();
    }
  }
}
