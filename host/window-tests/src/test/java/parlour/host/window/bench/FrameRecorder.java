package parlour.host.window.bench;

import com.sun.javafx.perf.PerformanceTracker;
import com.sun.javafx.tk.TKPulseListener;
import com.sun.javafx.tk.Toolkit;
import java.lang.management.ManagementFactory;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import javafx.animation.AnimationTimer;
import javafx.application.Platform;
import javafx.scene.Scene;

/** Times the frames that a window draws. JavaFX has no public way to hear of them. */
final class FrameRecorder {
  /**
   * One frame, in nanoseconds.
   *
   * @param start when its pulse began, before any animation ran
   * @param end when its pixels had been handed to the display
   * @param processor the processor time of the window's and the renderer's threads since the frame
   *     before, which a busy machine does not inflate
   */
  record FrameTiming(long start, long end, long processor) {}

  private final List<FrameTiming> frames = new ArrayList<>();
  private final long windowThread = Thread.currentThread().getId();
  private final TKPulseListener synchronised = this::synchronised;
  private final Duration quietTime;
  private BooleanSupplier awaited = () -> false;
  private long awaitedAt;
  private long pulseStart;
  private long processorBefore;
  private volatile long drawnPulseStart;
  private volatile long lastEnd = System.nanoTime();

  /** Starts listening. Call it on the JavaFX thread. */
  FrameRecorder(Scene scene, Duration quietTime) {
    this.quietTime = quietTime;
    new AnimationTimer() {
      @Override
      public void handle(long now) {
        pulseStart = System.nanoTime();
      }
    }.start();
    Toolkit.getToolkit().addPostSceneTkPulseListener(synchronised);
    PerformanceTracker.getSceneTracker(scene).setOnRenderedFrameTask(this::rendered);
  }

  /** Forgets the frames so far, and looks out for the first pulse in which a condition holds. */
  void restart(BooleanSupplier condition) {
    frames.clear();
    awaited = condition;
    awaitedAt = Long.MAX_VALUE;
    lastEnd = System.nanoTime();
  }

  /** The frames from the first in which the condition held. */
  List<FrameTiming> sinceItHeld() {
    return frames.stream().filter(frame -> frame.start() >= awaitedAt).toList();
  }

  boolean isQuiet() {
    return System.nanoTime() - lastEnd > quietTime.toNanos();
  }

  private void synchronised() {
    drawnPulseStart = pulseStart;
    if (awaitedAt == Long.MAX_VALUE && awaited.getAsBoolean()) {
      awaitedAt = pulseStart;
    }
  }

  // On the renderer's thread, which has just asked the JavaFX thread to show the pixels.
  private void rendered() {
    long start = drawnPulseStart;
    long renderer = ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
    Platform.runLater(
        () -> {
          long processor =
              renderer + ManagementFactory.getThreadMXBean().getThreadCpuTime(windowThread);
          lastEnd = System.nanoTime();
          frames.add(new FrameTiming(start, lastEnd, processor - processorBefore));
          processorBefore = processor;
        });
  }
}
