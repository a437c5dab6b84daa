package parlour.host.art.paint;

import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Area;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.awt.geom.RoundRectangle2D;
import java.util.List;

/** The silhouettes that the host draws, each around 0,0 and reaching about 1 from it. */
final class PieceShapes {
  private static final Shape DISC = new Ellipse2D.Double(-0.92, -0.92, 1.84, 1.84);
  private static final Shape SQUARE =
      new RoundRectangle2D.Double(-0.84, -0.84, 1.68, 1.68, 0.6, 0.6);

  /** For pieces that have no picture, the most different first. */
  static final List<Shape> PIECES =
      List.of(
          heart(),
          SQUARE,
          centred(star(5, 1.16, 0.58, 0.22)),
          centred(star(3, 1.36, 0.68, 0.36)),
          polygon(0.16, 0, -1.12, 0.9, 0, 0, 1.12, -0.9, 0),
          DISC,
          drop(),
          flower(5, 0.56, 0.43),
          cross(),
          moon(),
          star(6, 1.04, 0.9, 0.3),
          polygon(0.12, 0.5, -1.1, 0.26, -0.24, 0.92, -0.24, -0.5, 1.1, -0.26, 0.28, -0.92, 0.28));

  /** For photographs, all plump enough to show a face. */
  static final List<Shape> FRAMES =
      List.of(
          DISC,
          SQUARE,
          centred(star(6, 1.04, 0.9, 0.2)),
          heart(),
          centred(star(4, 1.16, 0.82, 0.5)),
          flower(6, 0.58, 0.41),
          shield(),
          centred(star(8, 1.08, 0.78, 0.3)),
          arch(),
          centred(star(5, 1.08, 0.874, 0.3)),
          flower(4, 0.44, 0.55));

  private PieceShapes() {}

  /** A star, or a regular polygon when the inner radius is that of its sides. */
  private static Shape star(int points, double outer, double inner, double rounding) {
    double[] corners = new double[4 * points];
    for (int i = 0; i < 2 * points; i++) {
      double radius = i % 2 == 0 ? outer : inner;
      corners[2 * i] = radius * Math.sin(Math.PI * i / points);
      corners[2 * i + 1] = -radius * Math.cos(Math.PI * i / points);
    }
    return polygon(rounding, corners);
  }

  /** A polygon from x,y pairs, with this share of each side given to the curve at either end. */
  private static Shape polygon(double rounding, double... xy) {
    Path2D path = new Path2D.Double();
    for (int i = 0; i < xy.length; i += 2) {
      int before = (i + xy.length - 2) % xy.length;
      int after = (i + 2) % xy.length;
      double x = xy[i] + (xy[before] - xy[i]) * rounding;
      double y = xy[i + 1] + (xy[before + 1] - xy[i + 1]) * rounding;
      if (i == 0) {
        path.moveTo(x, y);
      } else {
        path.lineTo(x, y);
      }
      path.quadTo(
          xy[i],
          xy[i + 1],
          xy[i] + (xy[after] - xy[i]) * rounding,
          xy[i + 1] + (xy[after + 1] - xy[i + 1]) * rounding);
    }
    path.closePath();
    return path;
  }

  private static Shape flower(int petals, double distance, double radius) {
    Area flower = disc(0, 0, distance);
    for (int i = 0; i < petals; i++) {
      double angle = 2 * Math.PI * i / petals;
      flower.add(disc(distance * Math.sin(angle), -distance * Math.cos(angle), radius));
    }
    return centred(flower);
  }

  private static Shape heart() {
    return mirrored(-0.58, 0.24, -1.08, 0.98, -0.92, 0.98, -0.24, 0.98, 0.3, 0.36, 0.74, 0, 0.92);
  }

  private static Shape drop() {
    return mirrored(-1, 0.22, -0.66, 0.74, -0.24, 0.74, 0.26, 0.74, 0.68, 0.42, 0.98, 0, 0.98);
  }

  private static Shape shield() {
    return mirrored(-0.98, 0.3, -0.8, 0.6, -0.76, 0.86, -0.76, 0.92, 0.2, 0.66, 0.7, 0, 1);
  }

  private static Shape arch() {
    return mirrored(-0.96, 0.5, -0.96, 0.84, -0.6, 0.84, -0.1, 0.84, 1.1, 1, 0.9, 0, 0.9);
  }

  /** A shape whose right half is two curves down from 0,{@code top}. */
  private static Shape mirrored(double top, double... c) {
    Path2D path = new Path2D.Double();
    path.moveTo(0, top);
    path.curveTo(c[0], c[1], c[2], c[3], c[4], c[5]);
    path.curveTo(c[6], c[7], c[8], c[9], c[10], c[11]);
    path.curveTo(-c[8], c[9], -c[6], c[7], -c[4], c[5]);
    path.curveTo(-c[2], c[3], -c[0], c[1], 0, top);
    path.closePath();
    return path;
  }

  private static Shape cross() {
    Area cross = new Area(new RoundRectangle2D.Double(-1.06, -0.36, 2.12, 0.72, 0.5, 0.5));
    cross.add(cross.createTransformedArea(AffineTransform.getQuadrantRotateInstance(1)));
    return cross.createTransformedArea(AffineTransform.getRotateInstance(Math.PI / 4));
  }

  private static Shape moon() {
    Area moon = disc(0, 0, 0.94);
    moon.subtract(disc(0.66, -0.5, 0.66));
    return moon;
  }

  private static Area disc(double x, double y, double radius) {
    return new Area(new Ellipse2D.Double(x - radius, y - radius, 2 * radius, 2 * radius));
  }

  private static Shape centred(Shape shape) {
    Rectangle2D bounds = new Area(shape).getBounds2D();
    double scale = Math.min(1, 1.96 / Math.max(bounds.getWidth(), bounds.getHeight()));
    AffineTransform move = AffineTransform.getScaleInstance(scale, scale);
    move.translate(-bounds.getCenterX(), -bounds.getCenterY());
    return move.createTransformedShape(shape);
  }
}
