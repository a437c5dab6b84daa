package parlour.host.stage;

import java.util.List;
import javafx.animation.Interpolator;
import javafx.scene.Group;
import javafx.scene.paint.Color;
import javafx.scene.shape.SVGPath;
import javafx.scene.shape.StrokeLineJoin;
import javafx.scene.transform.Rotate;
import javafx.scene.transform.Scale;
import parlour.api.Box;
import parlour.api.Direction;
import parlour.api.Move;
import parlour.api.Scene;
import parlour.host.base.kind.MoveKind;
import parlour.host.stage.animation.Boxes;

/** A pointing hand that acts out a move's gesture twice, and then rests where it starts. */
final class GesturePointer extends Group {
  private static final double PASS_MILLIS = 1400;
  private static final int PASSES = 2;

  // Shares of a pass: the hand comes down, travels along the path, and lifts.
  private static final double PRESSED_AT = 0.25;
  private static final double RELEASED_AT = 0.8;

  /** The hand's height in its own units, in which the fingertip is at 0,0. */
  private static final double HEIGHT = 24;

  private static final String OUTLINE =
      "M-2.2 2.2a2.2 2.2 0 0 1 4.4 0V8.6a2 2 0 0 1 3.9 .6a2 2 0 0 1 3.8 .9a1.9 1.9 0 0 1 3.7 .9"
          + "V16c0 5-2.8 8-7.6 8c-3.6 0-5.4-1.3-7.2-3.9L-6.4 13.2a2 2 0 0 1 3-2.5"
          + "L-2.2 12.2z";

  private final SVGPath hand = new SVGPath();
  private final Scale size = new Scale();
  private List<Box> path = List.of();
  private double elapsed;

  GesturePointer() {
    hand.setContent(OUTLINE);
    hand.setFill(Color.WHITE);
    hand.setStroke(Color.gray(0.15));
    hand.setStrokeWidth(1.2);
    hand.setStrokeLineJoin(StrokeLineJoin.ROUND);
    hand.getTransforms().addAll(size, new Rotate(-18));
    getChildren().add(hand);
    setVisible(false);
  }

  /** The boxes that the pointer goes over to make a move; none for one that is made elsewhere. */
  static List<Box> pathOf(Move move, List<Box> named, Scene scene) {
    return switch (MoveKind.of(move)) {
      case TAP, MARK, SWAP, DRAG, USE_AT, STROKE, TYPE -> named;
      case SLIDE -> {
        Direction direction = ((Move.Slide) move).direction();
        double side = Math.min(scene.width(), scene.height()) / 4;
        Box middle = Box.around(scene.width() / 2, scene.height() / 2, side, side);
        double right = side * direction.columns();
        double down = side * direction.rows();
        yield List.of(middle.shift(-right, -down), middle.shift(right, down));
      }
      case USE, TICK -> List.of();
    };
  }

  /** Starts to follow a path, or with {@code still} only points at it. An empty path hides it. */
  void start(List<Box> path, boolean still) {
    this.path = path;
    elapsed = still ? PASSES * PASS_MILLIS : 0;
  }

  void advance(double millis) {
    elapsed += millis;
  }

  boolean isMoving() {
    return !path.isEmpty() && elapsed < PASSES * PASS_MILLIS;
  }

  /** Whether it has yet to act the gesture out once. */
  boolean isInFirstPass() {
    return !path.isEmpty() && elapsed < RELEASED_AT * PASS_MILLIS;
  }

  /** Draws it, at a size that suits the sprites but is at least {@code minHeight} pixels. */
  void draw(BoardTransform transform, double minHeight) {
    setVisible(!path.isEmpty());
    if (path.isEmpty()) {
      return;
    }
    double time = isMoving() ? elapsed % PASS_MILLIS / PASS_MILLIS : PRESSED_AT;
    double travelled = share(time, PRESSED_AT, RELEASED_AT);
    double along = Interpolator.EASE_BOTH.interpolate(0.0, path.size() - 1.0, travelled);
    Box from = path.get((int) along);
    Box to = path.get((int) Math.ceil(along));
    setTranslateX(transform.x(from.centreX() + (to.centreX() - from.centreX()) * (along % 1)));
    setTranslateY(transform.y(from.centreY() + (to.centreY() - from.centreY()) * (along % 1)));
    double down = share(time, 0, PRESSED_AT) - share(time, RELEASED_AT, 1);
    double height =
        Math.max(minHeight, Math.min(2.5 * minHeight, 0.7 * transform.size(Boxes.side(from))));
    size.setX(height / HEIGHT * (1.3 - 0.3 * down));
    size.setY(size.getX());
    setOpacity(Math.min(1, 2 * down));
  }

  private static double share(double time, double from, double to) {
    return Math.max(0, Math.min(1, (time - from) / (to - from)));
  }
}
