package parlour.host.stage;

import java.util.List;
import java.util.OptionalLong;
import javafx.animation.Animation;
import javafx.animation.AnimationTimer;
import javafx.animation.PauseTransition;
import parlour.api.Scene;
import parlour.host.core.play.Beat;
import parlour.host.stage.motion.Performance;

/** Draws a performance, frame by frame while it moves, and not at all while it is still. */
final class Projector {
  private static final double FRAME_MILLIS = 1000.0 / 60;
  // After a stall, an animation goes on from where it was, and is not over unseen.
  private static final double LONGEST_FRAME_MILLIS = 80;
  private static final double RESIZE_MILLIS = 120;

  private final Performance performance;
  private final Pictures pictures;
  private final SpriteLayers sprites;
  private final Room room;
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
  private boolean running;
  private OptionalLong lastFrame = OptionalLong.empty();

  Projector(
      Performance performance,
      Pictures pictures,
      SpriteLayers sprites,
      Room room,
      Runnable afterFrame) {
    this.performance = performance;
    this.pictures = pictures;
    this.sprites = sprites;
    this.room = room;
    this.afterFrame = afterFrame;
    resizing.setOnFinished(event -> repaint());
  }

  void setSpeed(double speed) {
    this.speed = speed;
  }

  /** Has the next frame drawn. */
  void wake() {
    if (!running) {
      running = true;
      lastFrame = OptionalLong.empty();
      timer.start();
    }
  }

  /** Follows the room. While its size keeps changing, the pictures at hand are stretched. */
  void layOut() {
    double unit = room.fit(performance.latest()).unit();
    if (!room.measure() || room.isEmpty()) {
      return;
    }
    boolean rescaled = room.fit(performance.latest()).unit() != unit;
    if (rescaled && performance.shown().sprites().isEmpty()) {
      repaint();
    } else if (rescaled) {
      resizing.playFromStart();
    }
    sprites.draw(room.fit(performance.shown()));
    wake();
  }

  /** Has every picture painted anew. The old ones show until then. */
  void repaint() {
    pictures.forget();
    sprites.invalidate();
    // Sent for now, they are in the next frame together with whatever else a theme changes.
    if (!room.isEmpty()) {
      pictures.order(performance.shown(), room.fit(performance.shown()));
      send();
    }
    wake();
  }

  /** Whether a scene can be shown now. Any pictures that it lacks are sent for. */
  boolean isReady(Scene scene) {
    return !room.isEmpty() && pictures.canShow(scene, performance.shown(), room.fit(scene));
  }

  /** Sends for a move's pictures beat by beat, so that the first need not wait for the last. */
  void prepare(List<Beat> beats) {
    pictures.trim();
    if (!room.isEmpty()) {
      for (Beat beat : beats) {
        pictures.order(beat.scene(), room.fit(beat.scene()));
        send();
      }
      pictures.foresee(performance.latest(), room.fit(performance.latest()));
    }
    wake();
  }

  private void frame(long nanos) {
    // The first frame after input already shows some movement.
    double millis = lastFrame.isEmpty() ? FRAME_MILLIS : (nanos - lastFrame.getAsLong()) / 1e6;
    lastFrame = OptionalLong.of(nanos);
    performance.advance(Math.min(millis, LONGEST_FRAME_MILLIS) * speed);
    if (!room.isEmpty()) {
      sprites.draw(room.fit(performance.shown()));
      send();
    }
    if (!performance.isMoving()) {
      running = false;
      timer.stop();
    }
    afterFrame.run();
  }

  private void send() {
    if (resizing.getStatus() != Animation.Status.RUNNING) {
      pictures.send();
    }
  }
}
