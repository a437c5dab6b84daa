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
import parlour.host.stage.animation.Boxes;

/**
 * What the host draws over the sprites: the selection, the cursor and a hint. Each has a shape of
 * its own and a pale or dark edge, so none rests on colour alone.
 */
final class BoardOverlay extends Group {
  private static final double CORNER = 0.2;
  private static final double BRACKET = 0.3;

  /** Everything that the overlay depends on. */
  record Highlights(
      BoardTransform fit,
      Box scene,
      Palette palette,
      Optional<Box> selected,
      Optional<Box> cursor,
      Optional<Move> hint,
      List<Box> hinted) {}

  private @Nullable Highlights drawn;

  void draw(Highlights highlights) {
    if (highlights.equals(drawn)) {
      return;
    }
    drawn = highlights;
    getChildren().clear();
    Palette palette = highlights.palette();
    highlights.hinted().forEach(box -> ring(highlights, box, palette.good()));
    highlights.hint().ifPresent(hint -> arrow(highlights, hint));
    highlights.selected().ifPresent(box -> ring(highlights, box, palette.accent()));
    highlights.cursor().ifPresent(box -> brackets(highlights, box));
  }

  private void ring(Highlights highlights, Box box, int colour) {
    Box at = inPixels(highlights.fit(), box);
    double arc = 2 * CORNER * Boxes.side(at);
    stroke(
        highlights,
        colour,
        lineWidth(at),
        () -> {
          Rectangle ring = new Rectangle(at.x(), at.y(), at.width(), at.height());
          ring.setArcWidth(arc);
          ring.setArcHeight(arc);
          return ring;
        });
  }

  private void brackets(Highlights highlights, Box box) {
    Box inner = inPixels(highlights.fit(), box);
    Box at = inner.inset(-lineWidth(inner));
    double arm = BRACKET * Boxes.side(at);
    double bend = CORNER * Boxes.side(at);
    StringBuilder path = new StringBuilder();
    for (int corner = 0; corner < 4; corner++) {
      int right = corner % 2 == 0 ? 1 : -1;
      int down = corner < 2 ? 1 : -1;
      double x = right > 0 ? at.x() : at.x() + at.width();
      double y = down > 0 ? at.y() : at.y() + at.height();
      path.append(pathCommand("M", x, y + down * arm))
          .append(pathCommand("L", x, y + down * bend))
          .append(pathCommand("Q", x, y))
          .append(pathCommand("", x + right * bend, y))
          .append(pathCommand("L", x + right * arm, y));
    }
    stroke(highlights, highlights.palette().text(), lineWidth(inner), () -> path(path.toString()));
  }

  private void arrow(Highlights highlights, Move hint) {
    if (hint instanceof Move.Slide slide) {
      Box board = inPixels(highlights.fit(), highlights.scene());
      double radius = Boxes.side(board) / 15;
      int right = slide.direction().columns();
      int down = slide.direction().rows();
      double x = Boxes.middleX(board) + right * (board.width() / 2 - radius * 0.9);
      double y = Boxes.middleY(board) + down * (board.height() / 2 - radius * 0.9);
      badge(highlights, x, y, radius, Math.atan2(down, right), false);
    } else if (highlights.hinted().size() == 2) {
      Box from = inPixels(highlights.fit(), highlights.hinted().get(0));
      Box to = inPixels(highlights.fit(), highlights.hinted().get(1));
      double right = Boxes.middleX(to) - Boxes.middleX(from);
      double down = Boxes.middleY(to) - Boxes.middleY(from);
      double angle = Math.atan2(down, right);
      double side = Math.min(Boxes.side(from), Boxes.side(to));
      double clear = 0.6 * side;
      if (Boxes.distance(from, to) > 3 * clear) {
        String line =
            pathCommand(
                    "M",
                    Boxes.middleX(from) + clear * Math.cos(angle),
                    Boxes.middleY(from) + clear * Math.sin(angle))
                + pathCommand(
                    "L",
                    Boxes.middleX(to) - clear * Math.cos(angle),
                    Boxes.middleY(to) - clear * Math.sin(angle));
        stroke(highlights, highlights.palette().good(), lineWidth(from), () -> path(line));
      }
      badge(
          highlights,
          Boxes.middleX(from) + right / 2,
          Boxes.middleY(from) + down / 2,
          0.26 * side,
          angle,
          hint instanceof Move.Swap);
    }
  }

  private void badge(
      Highlights highlights, double x, double y, double radius, double angle, boolean bothWays) {
    Color edge = colour(highlights.palette().panel());
    Circle disc = new Circle(radius, colour(highlights.palette().good()));
    disc.setStroke(edge);
    disc.setStrokeWidth(radius / 8);
    double tip = radius * 0.55;
    double barb = radius * (bothWays ? 0.3 : 0.42);
    String head =
        pathCommand("M", tip - barb, -barb)
            + pathCommand("L", tip, 0)
            + pathCommand("L", tip - barb, barb);
    String tail =
        pathCommand("M", barb - tip, -barb)
            + pathCommand("L", -tip, 0)
            + pathCommand("L", barb - tip, barb);
    Shape arrow =
        path(pathCommand("M", -tip, 0) + pathCommand("L", tip, 0) + head + (bothWays ? tail : ""));
    Group badge = new Group(disc, stroked(arrow, edge, radius / 5.5));
    badge.setRotate(Math.toDegrees(angle));
    badge.setTranslateX(x);
    badge.setTranslateY(y);
    getChildren().add(badge);
  }

  private void stroke(Highlights highlights, int colour, double weight, Supplier<Shape> shape) {
    getChildren()
        .add(
            stroked(
                shape.get(),
                colour(highlights.palette().panel()),
                weight + 2 * Math.ceil(weight / 3)));
    getChildren().add(stroked(shape.get(), colour(colour), weight));
  }

  private static Shape stroked(Shape shape, Color colour, double weight) {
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

  private static String pathCommand(String command, double x, double y) {
    return command + (float) x + "," + (float) y + " ";
  }

  /** An even number of pixels, so that a line's edges fall between pixels. */
  private static double lineWidth(Box box) {
    return 2 * Math.max(1, Math.round(Math.sqrt(Boxes.side(box)) / 3.8));
  }

  private static Box inPixels(BoardTransform transform, Box box) {
    return new Box(
        transform.x(box.x()),
        transform.y(box.y()),
        transform.size(box.width()),
        transform.size(box.height()));
  }

  private static Color colour(int argb) {
    return Color.web(Palette.css(argb));
  }
}
