package parlour.host.stage;

import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import javafx.scene.Group;
import javafx.scene.paint.Color;
import javafx.scene.shape.Circle;
import javafx.scene.shape.Rectangle;
import javafx.scene.shape.SVGPath;
import javafx.scene.shape.Shape;
import javafx.scene.shape.StrokeLineCap;
import javafx.scene.shape.StrokeLineJoin;
import org.jspecify.annotations.Nullable;
import parlour.api.Box;
import parlour.api.Move;
import parlour.host.art.Palette;
import parlour.host.stage.motion.Boxes;

/**
 * What the host draws over the sprites: the selection, the cursor and a hint. Each has a shape of
 * its own and a pale or dark edge, so none rests on colour alone.
 */
final class Marks extends Group {
  private static final double CORNER = 0.2;
  private static final double BRACKET = 0.3;

  /** Everything that the marks depend on. */
  record State(
      Fit fit,
      Box scene,
      Palette palette,
      Optional<Box> selected,
      Optional<Box> cursor,
      Optional<Move> hint,
      List<Box> hinted) {}

  private @Nullable State drawn;

  void draw(State state) {
    if (state.equals(drawn)) {
      return;
    }
    drawn = state;
    getChildren().clear();
    Palette palette = state.palette();
    state.hinted().forEach(box -> ring(state, box, palette.good()));
    state.hint().ifPresent(hint -> arrow(state, hint));
    state.selected().ifPresent(box -> ring(state, box, palette.accent()));
    state.cursor().ifPresent(box -> brackets(state, box));
  }

  private void ring(State state, Box box, int colour) {
    Box at = inPixels(state.fit(), box);
    double arc = 2 * CORNER * Boxes.side(at);
    stroke(
        state,
        colour,
        weight(at),
        () -> {
          Rectangle ring = new Rectangle(at.x(), at.y(), at.width(), at.height());
          ring.setArcWidth(arc);
          ring.setArcHeight(arc);
          return ring;
        });
  }

  private void brackets(State state, Box box) {
    Box inner = inPixels(state.fit(), box);
    Box at = inner.inset(-weight(inner));
    double arm = BRACKET * Boxes.side(at);
    double bend = CORNER * Boxes.side(at);
    StringBuilder path = new StringBuilder();
    for (int corner = 0; corner < 4; corner++) {
      int right = corner % 2 == 0 ? 1 : -1;
      int down = corner < 2 ? 1 : -1;
      double x = right > 0 ? at.x() : at.x() + at.width();
      double y = down > 0 ? at.y() : at.y() + at.height();
      path.append(step("M", x, y + down * arm))
          .append(step("L", x, y + down * bend))
          .append(step("Q", x, y))
          .append(step("", x + right * bend, y))
          .append(step("L", x + right * arm, y));
    }
    stroke(state, state.palette().text(), weight(inner), () -> path(path.toString()));
  }

  private void arrow(State state, Move hint) {
    if (hint instanceof Move.Slide slide) {
      Box board = inPixels(state.fit(), state.scene());
      double radius = Boxes.side(board) / 15;
      int right = slide.direction().columns();
      int down = slide.direction().rows();
      double x = Boxes.middleX(board) + right * (board.width() / 2 - radius * 0.9);
      double y = Boxes.middleY(board) + down * (board.height() / 2 - radius * 0.9);
      badge(state, x, y, radius, Math.atan2(down, right), false);
    } else if (state.hinted().size() == 2) {
      Box from = inPixels(state.fit(), state.hinted().get(0));
      Box to = inPixels(state.fit(), state.hinted().get(1));
      double right = Boxes.middleX(to) - Boxes.middleX(from);
      double down = Boxes.middleY(to) - Boxes.middleY(from);
      double angle = Math.atan2(down, right);
      double side = Math.min(Boxes.side(from), Boxes.side(to));
      double clear = 0.6 * side;
      if (Boxes.distance(from, to) > 3 * clear) {
        String line =
            step(
                    "M",
                    Boxes.middleX(from) + clear * Math.cos(angle),
                    Boxes.middleY(from) + clear * Math.sin(angle))
                + step(
                    "L",
                    Boxes.middleX(to) - clear * Math.cos(angle),
                    Boxes.middleY(to) - clear * Math.sin(angle));
        stroke(state, state.palette().good(), weight(from), () -> path(line));
      }
      badge(
          state,
          Boxes.middleX(from) + right / 2,
          Boxes.middleY(from) + down / 2,
          0.26 * side,
          angle,
          hint instanceof Move.Swap);
    }
  }

  private void badge(
      State state, double x, double y, double radius, double angle, boolean bothWays) {
    Color edge = colour(state.palette().panel());
    Circle disc = new Circle(radius, colour(state.palette().good()));
    disc.setStroke(edge);
    disc.setStrokeWidth(radius / 8);
    double tip = radius * 0.55;
    double barb = radius * (bothWays ? 0.3 : 0.42);
    String head = step("M", tip - barb, -barb) + step("L", tip, 0) + step("L", tip - barb, barb);
    String tail = step("M", barb - tip, -barb) + step("L", -tip, 0) + step("L", barb - tip, barb);
    Shape arrow = path(step("M", -tip, 0) + step("L", tip, 0) + head + (bothWays ? tail : ""));
    Group badge = new Group(disc, pen(arrow, edge, radius / 5.5));
    badge.setRotate(Math.toDegrees(angle));
    badge.setTranslateX(x);
    badge.setTranslateY(y);
    getChildren().add(badge);
  }

  private void stroke(State state, int colour, double weight, Supplier<Shape> shape) {
    getChildren()
        .add(pen(shape.get(), colour(state.palette().panel()), weight + 2 * Math.ceil(weight / 3)));
    getChildren().add(pen(shape.get(), colour(colour), weight));
  }

  private static Shape pen(Shape shape, Color colour, double weight) {
    shape.setFill(null);
    shape.setStroke(colour);
    shape.setStrokeWidth(weight);
    shape.setStrokeLineCap(StrokeLineCap.ROUND);
    shape.setStrokeLineJoin(StrokeLineJoin.ROUND);
    return shape;
  }

  private static Shape path(String steps) {
    SVGPath path = new SVGPath();
    path.setContent(steps);
    return path;
  }

  private static String step(String command, double x, double y) {
    return command + (float) x + "," + (float) y + " ";
  }

  /** An even number of pixels, so that a line's edges fall between pixels. */
  private static double weight(Box box) {
    return 2 * Math.max(1, Math.round(Math.sqrt(Boxes.side(box)) / 3.8));
  }

  private static Box inPixels(Fit fit, Box box) {
    return new Box(fit.x(box.x()), fit.y(box.y()), fit.size(box.width()), fit.size(box.height()));
  }

  private static Color colour(int argb) {
    return Color.web(Palette.css(argb));
  }
}
