package parlour.host.stage.sound;

import java.util.Queue;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import parlour.host.art.Theme;
import parlour.host.art.script.SoundRole;

/** Plays sounds without ever making its caller wait. With no audio device it is simply silent. */
public final class SoundPlayer {
  private static final int MAX_QUEUED = 4;
  private static final long RETRY_NANOS = TimeUnit.SECONDS.toNanos(30);

  record SoundRequest(Theme theme, SoundRole sound, int rise, double gain) {}

  private final Queue<SoundRequest> requests = new ArrayBlockingQueue<>(MAX_QUEUED);
  private final Executor thread;
  private @Nullable AudioOutput output;
  private long retryAt = System.nanoTime();

  /** A player that works on {@code thread}, which it keeps busy while sounds play. */
  public SoundPlayer(Executor thread) {
    this.thread = thread;
  }

  /**
   * Plays a theme's sound, if it has one.
   *
   * @param rise how many steps of a scale higher
   * @param volume from 0, which loads nothing, to 1
   */
  public void play(Theme theme, SoundRole sound, int rise, double volume) {
    // Squaring makes equal steps of volume sound about equal.
    if (volume > 0 && requests.offer(new SoundRequest(theme, sound, rise, volume * volume))) {
      thread.execute(this::drain);
    }
  }

  private void drain() {
    if (requests.isEmpty()) {
      return;
    }
    if (output == null) {
      output = new AudioOutput();
    }
    if (System.nanoTime() - retryAt < 0) {
      requests.clear();
    } else if (!output.play(requests)) {
      // Headphones may be plugged in later.
      retryAt = System.nanoTime() + RETRY_NANOS;
      requests.clear();
    }
  }
}
