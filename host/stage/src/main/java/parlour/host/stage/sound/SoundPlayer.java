package parlour.host.stage.sound;

import java.util.Optional;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import parlour.host.art.Theme;
import parlour.host.art.script.SoundRole;

/** Plays sounds without ever making its caller wait. With no audio device it is simply silent. */
public final class SoundPlayer {
  private static final int MAX_QUEUED = 8;
  private static final long RETRY_NANOS = TimeUnit.SECONDS.toNanos(30);

  /** With no sound, it only opens the device and decodes the theme's sounds. */
  record SoundRequest(Theme theme, Optional<SoundRole> sound, int rise, double gain) {}

  private final BlockingQueue<SoundRequest> requests = new ArrayBlockingQueue<>(MAX_QUEUED);
  private final Executor thread;
  private @Nullable AudioOutput output;
  private long retryAt = System.nanoTime();

  /** A player that works on {@code thread}, which it occupies while the device is open. */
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
    submit(new SoundRequest(theme, Optional.of(sound), rise, volume * volume));
  }

  /**
   * Gets ready to play a theme's sounds, so that the first is on time. At volume 0 it does nothing.
   */
  public void prepare(Theme theme, double volume) {
    submit(new SoundRequest(theme, Optional.empty(), 0, volume));
  }

  private void submit(SoundRequest request) {
    if (request.gain() > 0 && requests.offer(request)) {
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
