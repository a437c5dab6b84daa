package parlour.host.stage;

import java.util.List;
import java.util.function.Supplier;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.paint.Color;
import javafx.scene.shape.Circle;
import javafx.scene.shape.Rectangle;
import javafx.scene.shape.SVGPath;
import javafx.scene.shape.Shape;
import javafx.scene.shape.StrokeLineCap;
import javafx.scene.shape.StrokeLineJoin;
import parlour.api.Box;
import parlour.api.Direction;
import parlour.host.art.Palette;
import parlour.host.stage.animation.Boxes;

/**
 * Makes the overlay's shapes for boxes in board units. Each kind has a shape of its own and an edge
 * in the panel's colour, so none rests on colour alone.
 */
record OverlayShapes(BoardTransform transform, Palette palette) {
  private static final double CORNER = 0.2;
  private static final double BRACKET = 0.3;

  Node ring(Box box, int colour) {
    Box at = inPixels(box);
    return edged(() -> rounded(at), colour, lineWidth(at));
  }

  /** A dashed ring with a tint, for a place that matters but is not yet chosen. */
  Node dashedRing(Box box, int colour) {
    Box whole = inPixels(box);
    double width = Math.max(2, lineWidth(whole) / 2);
    Shape ring =
        stroked(rounded(whole.inset(Math.min(width, Boxes.side(whole) / 4))), colour, width);
    ring.getStrokeDashArray().addAll(2.5 * width, 2.5 * width);
    ring.setFill(colour(colour).deriveColor(0, 1, 1, 0.16));
    return ring;
  }

  /** The four corners of a ring, for the keyboard's cursor. */
  Node brackets(Box box) {
    Box inner = inPixels(box);
    Box at = inner.inset(-lineWidth(inner));
    double arm = BRACKET * Boxes.side(at);
    double bend = CORNER * Boxes.side(at);
    StringBuilder path = new StringBuilder();
    for (int corner = 0; corner < 4; corner++) {
      int right = corner % 2 == 0 ? 1 : -1;
      int down = corner < 2 ? 1 : -1;
      double x = right > 0 ? at.x() : at.x() + at.width();
      double y = down > 0 ? at.y() : at.y() + at.height();
      path.append(command("M", x, y + down * arm))
          .append(command("L", x, y + down * bend))
          .append(command("Q", x, y))
          .append(command("", x + right * bend, y))
          .append(command("L", x + right * arm, y));
    }
    return edged(() -> path(path.toString()), palette.text(), lineWidth(inner));
  }

  /** A broad translucent line through the centres of some boxes; a dot for one. */
  Node trail(List<Box> boxes, int colour) {
    Box first = inPixels(boxes.get(0));
    StringBuilder line = new StringBuilder(command("M", first.centreX(), first.centreY()));
    boxes.stream()
        .map(this::inPixels)
        .forEach(box -> line.append(command("L", box.centreX() + 0.01, box.centreY())));
    Node trail = edged(() -> path(line.toString()), colour, 0.24 * Boxes.side(first));
    trail.setOpacity(0.7);
    return trail;
  }

  /** An arrow at the edge of the scene that a slide goes towards. */
  Node slideArrow(Box scene, Direction direction) {
    Box board = inPixels(scene);
    double radius = Boxes.side(board) / 15;
    double x = board.centreX() + direction.columns() * (board.width() / 2 - radius * 0.9);
    double y = board.centreY() + direction.rows() * (board.height() / 2 - radius * 0.9);
    return badge(x, y, radius, Math.atan2(direction.rows(), direction.columns()), false);
  }

  /** An arrow between two boxes, on a line if they are far apart. */
  Node pairArrow(Box fromBox, Box toBox, boolean bothWays) {
    Box from = inPixels(fromBox);
    Box to = inPixels(toBox);
    double right = to.centreX() - from.centreX();
    double down = to.centreY() - from.centreY();
    double angle = Math.atan2(down, right);
    double side = Math.min(Boxes.side(from), Boxes.side(to));
    double clearX = 0.6 * side * Math.cos(angle);
    double clearY = 0.6 * side * Math.sin(angle);
    Group arrow = new Group();
    if (Boxes.distance(from, to) > 1.8 * side) {
      String line =
          command("M", from.centreX() + clearX, from.centreY() + clearY)
              + command("L", to.centreX() - clearX, to.centreY() - clearY);
      arrow.getChildren().add(edged(() -> path(line), palette.good(), lineWidth(from)));
    }
    double x = from.centreX() + right / 2;
    arrow.getChildren().add(badge(x, from.centreY() + down / 2, 0.26 * side, angle, bothWays));
    return arrow;
  }

  static Color colour(int argb) {
    return Color.web(Palette.css(argb));
  }

  private Node badge(double x, double y, double radius, double angle, boolean bothWays) {
    Circle disc = new Circle(radius, colour(palette.good()));
    disc.setStroke(colour(palette.panel()));
    disc.setStrokeWidth(radius / 8);
    double tip = radius * 0.55;
    double barb = radius * (bothWays ? 0.3 : 0.42);
    String shaft = command("M", -tip, 0) + command("L", tip, 0);
    String heads = arrowhead(tip, barb) + (bothWays ? arrowhead(-tip, -barb) : "");
    Group badge = new Group(disc, stroked(path(shaft + heads), palette.panel(), radius / 5.5));
    badge.setRotate(Math.toDegrees(angle));
    badge.setTranslateX(x);
    badge.setTranslateY(y);
    return badge;
  }

  private Node edged(Supplier<Shape> shape, int colour, double width) {
    return new Group(
        stroked(shape.get(), palette.panel(), width + 2 * Math.ceil(width / 3)),
        stroked(shape.get(), colour, width));
  }

  private Box inPixels(Box box) {
    return new Box(
        transform.x(box.x()),
        transform.y(box.y()),
        transform.size(box.width()),
        transform.size(box.height()));
  }

  private static Shape rounded(Box at) {
    Rectangle ring = new Rectangle(at.x(), at.y(), at.width(), at.height());
    // A ring around many spots keeps the corners of a ring around one.
    double radius = Math.min(CORNER * Boxes.side(at), 1.3 * Math.sqrt(Boxes.side(at)));
    ring.setArcWidth(2 * radius);
    ring.setArcHeight(2 * radius);
    return ring;
  }

  private static Shape stroked(Shape shape, int colour, double width) {
    shape.setFill(null);
    shape.setStroke(colour(colour));
    shape.setStrokeWidth(width);
    shape.setStrokeLineCap(StrokeLineCap.ROUND);
    shape.setStrokeLineJoin(StrokeLineJoin.ROUND);
    return shape;
  }

  private static Shape path(String commands) {
    SVGPath path = new SVGPath();
    path.setContent(commands);
    return path;
  }

  private static String arrowhead(double tip, double barb) {
    return command("M", tip - barb, -barb) + command("L", tip, 0) + command("L", tip - barb, barb);
  }

  private static String command(String letter, double x, double y) {
    return letter + (float) x + "," + (float) y + " ";
  }

  /** An even number of pixels, so that a line's edges fall between pixels. */
  private static double lineWidth(Box box) {
    return 2 * Math.max(1, Math.round(Math.sqrt(Boxes.side(box)) / 3.8));
  }
}
