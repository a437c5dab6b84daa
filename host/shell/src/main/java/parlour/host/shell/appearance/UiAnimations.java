package parlour.host.shell.appearance;

import javafx.animation.Interpolator;
import javafx.animation.KeyFrame;
import javafx.animation.KeyValue;
import javafx.animation.Timeline;
import javafx.beans.property.DoubleProperty;
import javafx.scene.Node;
import javafx.util.Duration;
import parlour.host.shell.preferences.WindowPreferences;
import parlour.host.shell.tasks.FxThread;

/** The window's own small animations, at the player's speed, or not at all. */
public final class UiAnimations {
  private static final double MILLIS = 200;
  private static final Interpolator EASE_OUT = Interpolator.SPLINE(0.2, 0.8, 0.3, 1);

  private final WindowPreferences preferences;

  public UiAnimations(WindowPreferences preferences) {
    this.preferences = preferences;
  }

  /** Slides a node into its place from this far away, fading in. */
  public void enter(Node node, double fromX, double fromY) {
    if (preferences.reducedMotion().getValue()) {
      return;
    }
    node.setOpacity(0);
    node.setTranslateX(fromX);
    node.setTranslateY(fromY);
    play(
        1,
        new KeyValue(node.opacityProperty(), 1, EASE_OUT),
        new KeyValue(node.translateXProperty(), 0, EASE_OUT),
        new KeyValue(node.translateYProperty(), 0, EASE_OUT));
  }

  /** Lets a node settle to its size from this scale, to draw the eye. */
  public void pop(Node node, double fromScale) {
    if (!isReduced()) {
      node.setScaleX(fromScale);
      node.setScaleY(fromScale);
      play(
          1.4,
          new KeyValue(node.scaleXProperty(), 1, EASE_OUT),
          new KeyValue(node.scaleYProperty(), 1, EASE_OUT));
    }
  }

  /** Moves a value to a target. */
  public void glide(DoubleProperty value, double target) {
    if (isReduced()) {
      value.set(target);
    } else if (value.get() != target) {
      play(1, new KeyValue(value, target, EASE_OUT));
    }
  }

  private void play(double length, KeyValue... targets) {
    new Timeline(
            new KeyFrame(
                Duration.millis(length * MILLIS * 100 / preferences.speed().getValue()), targets))
        .play();
  }

  /** Runs {@code action} after a delay that follows the player's animation speed. */
  public void after(long millis, Runnable action) {
    FxThread.later(millis * 100 / preferences.speed().getValue(), action);
  }

  /** Whether the player asked for reduced motion. */
  public boolean isReduced() {
    return preferences.reducedMotion().getValue();
  }
}
