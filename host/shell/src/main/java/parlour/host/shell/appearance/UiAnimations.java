package parlour.host.shell.appearance;

import javafx.animation.Interpolator;
import javafx.animation.KeyFrame;
import javafx.animation.KeyValue;
import javafx.animation.Timeline;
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
    new Timeline(
            new KeyFrame(
                Duration.millis(MILLIS * 100 / preferences.speed().getValue()),
                new KeyValue(node.opacityProperty(), 1, EASE_OUT),
                new KeyValue(node.translateXProperty(), 0, EASE_OUT),
                new KeyValue(node.translateYProperty(), 0, EASE_OUT)))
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
