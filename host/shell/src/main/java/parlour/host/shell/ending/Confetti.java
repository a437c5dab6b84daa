package parlour.host.shell.ending;

import java.util.Random;
import javafx.animation.KeyFrame;
import javafx.animation.KeyValue;
import javafx.animation.Timeline;
import javafx.scene.layout.Pane;
import javafx.scene.paint.Color;
import javafx.scene.shape.Rectangle;

/** Paper that falls over the window once, for the end of a chapter. */
final class Confetti extends Pane {
  private static final int PIECES = 90;
  private static final double MILLIS = 3200;

  private final Timeline fall = new Timeline();

  Confetti() {
    setMouseTransparent(true);
    setManaged(false);
    fall.setOnFinished(event -> stop());
  }

  /** Lets it fall over an area of this size. */
  void start(double width, double height) {
    stop();
    Random random = new Random(1);
    for (int at = 0; at < PIECES; at++) {
      Rectangle piece =
          new Rectangle(
              random.nextDouble(width),
              -20 - random.nextDouble(height / 2),
              8 + random.nextInt(6),
              14);
      piece.setFill(Color.hsb(at * 47 % 360, 0.7, 0.98));
      getChildren().add(piece);
      fall.getKeyFrames()
          .add(
              new KeyFrame(
                  javafx.util.Duration.millis(MILLIS * random.nextDouble(0.6, 1)),
                  new KeyValue(piece.translateYProperty(), 1.7 * height + 120),
                  new KeyValue(piece.translateXProperty(), random.nextDouble(-90, 90)),
                  new KeyValue(piece.rotateProperty(), random.nextDouble(-900, 900))));
    }
    fall.playFromStart();
  }

  void stop() {
    fall.stop();
    fall.getKeyFrames().clear();
    getChildren().clear();
  }
}
