package parlour.host.stage;

import java.util.List;
import java.util.OptionalLong;
import javafx.animation.Animation;
import javafx.animation.AnimationTimer;
import javafx.animation.PauseTransition;
import javafx.application.Platform;
import parlour.api.Scene;
import parlour.host.runtime.Beat;
import parlour.host.stage.animation.SceneAnimator;

/** Advances the animator and draws a frame on each pulse, and stops while nothing moves. */
final class FrameLoop {
  private static final double FRAME_MILLIS = 1000.0 / 60;
  // Caps a frame's time, so that a stall does not skip an animation.
  private static final double MAX_FRAME_MILLIS = 80;
  private static final double RESIZE_MILLIS = 120;
  private static final double MIN_POINTER_HEIGHT = 26;

  private final SceneAnimator animator;
  private final SpriteImages images;
  private final SpriteLayers sprites;
  private final BoardViewport viewport;
  private final GesturePointer gesturePointer;
  private final Runnable afterFrame;
  private final PauseTransition resizing =
      new PauseTransition(javafx.util.Duration.millis(RESIZE_MILLIS));
  private final AnimationTimer timer =
      new AnimationTimer() {
        @Override
        public void handle(long nanos) {
          frame(nanos);
        }
      };
  private double speed = 1;
  private double drawnUnit;
  private boolean running;
  private OptionalLong lastFrame = OptionalLong.empty();

  FrameLoop(
      SceneAnimator animator,
      SpriteImages images,
      SpriteLayers sprites,
      BoardViewport viewport,
      GesturePointer gesturePointer,
      Runnable afterFrame) {
    this.gesturePointer = gesturePointer;
    this.animator = animator;
    this.images = images;
    this.sprites = sprites;
    this.viewport = viewport;
    this.afterFrame = afterFrame;
    resizing.setOnFinished(event -> repaint());
  }

  void setSpeed(double speed) {
    this.speed = speed;
  }

  /**
   * Starts the loop, unless it runs. Every change to a board comes here, so this checks the thread.
   */
  void requestFrame() {
    if (!Platform.isFxApplicationThread()) {
      throw new IllegalStateException("A board was changed on " + Thread.currentThread().getName());
    }
    if (!running) {
      running = true;
      lastFrame = OptionalLong.empty();
      timer.start();
    }
  }

  /** Follows the viewport's size. While that keeps changing, the cached images are stretched. */
  void layOut() {
    double unit = viewport.transformFor(animator.latest()).unit();
    if (!viewport.measure() || viewport.isEmpty()) {
      return;
    }
    boolean rescaled = viewport.transformFor(animator.latest()).unit() != unit;
    if (rescaled && animator.shown().sprites().isEmpty()) {
      repaint();
    } else if (rescaled) {
      resizing.playFromStart();
    }
    sprites.draw(viewport.transformFor(animator.shown()));
    requestFrame();
  }

  /** Follows a zoom or a pan. While the scale keeps changing, the cached images are stretched. */
  void zoomChanged() {
    double unit = viewport.transformFor(animator.shown()).unit();
    if (unit != drawnUnit) {
      resizing.playFromStart();
    }
    requestFrame();
  }

  /** Paints every image again. The old ones show until then. */
  void repaint() {
    images.clear();
    sprites.invalidate();
    // Requested now, they arrive in the same frame as whatever else a theme changes.
    if (!viewport.isEmpty()) {
      images.request(animator.shown(), viewport.transformFor(animator.shown()));
      paintRequested();
    }
    requestFrame();
  }

  /** Whether a scene can be shown now. Requests any images that it lacks. */
  boolean isReady(Scene scene) {
    return !viewport.isEmpty()
        && images.canShow(scene, animator.shown(), viewport.transformFor(scene));
  }

  /** Paints a move's images in one batch a beat, so that the first need not wait for the last. */
  void prepare(List<Beat> beats) {
    images.trim();
    if (!viewport.isEmpty()) {
      for (Beat beat : beats) {
        images.request(beat.scene(), viewport.transformFor(beat.scene()));
        paintRequested();
      }
      images.prefetchUncovered(animator.latest(), viewport.transformFor(animator.latest()));
    }
    requestFrame();
  }

  private void frame(long nanos) {
    // The first frame after input already shows some movement.
    double millis = lastFrame.isEmpty() ? FRAME_MILLIS : (nanos - lastFrame.getAsLong()) / 1e6;
    lastFrame = OptionalLong.of(nanos);
    double step = Math.min(millis, MAX_FRAME_MILLIS) * speed;
    animator.advance(step);
    gesturePointer.advance(animator.isOver() ? step : 0);
    if (!viewport.isEmpty()) {
      BoardTransform transform = viewport.transformFor(animator.shown());
      drawnUnit = transform.unit();
      sprites.draw(transform);
      gesturePointer.draw(transform, MIN_POINTER_HEIGHT * viewport.scale());
      paintRequested();
    }
    if (!animator.isMoving() && !(animator.isOver() && gesturePointer.isMoving())) {
      running = false;
      timer.stop();
    }
    afterFrame.run();
  }

  private void paintRequested() {
    if (resizing.getStatus() != Animation.Status.RUNNING) {
      images.paintRequested();
    }
  }
}
