package parlour.host.art.paint;

import static parlour.host.art.design.Colours.WHITE;
import static parlour.host.art.design.Colours.deepened;
import static parlour.host.art.design.Colours.faded;
import static parlour.host.art.design.Colours.mix;
import static parlour.host.art.image.Java2D.paint;

import java.awt.BasicStroke;
import java.awt.GradientPaint;
import java.awt.Graphics2D;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Area;
import java.awt.geom.Ellipse2D;
import java.util.List;
import java.util.function.Consumer;
import parlour.host.art.design.Colours;
import parlour.host.art.image.Artwork;
import parlour.host.art.image.Java2D;
import parlour.host.art.image.Sheet;

/** The pieces that the host draws itself: glossy shapes, and frames for photographs. */
final class Tokens {
  private Tokens() {}

  /** How many kinds have a token of their own: each shape plain, hollow, or with each emblem. */
  static int kinds() {
    return Outlines.TOKENS.size() * (Outlines.TOKENS.size() + 2);
  }

  static Sheet token(int kind, int colour, int side) {
    List<Shape> shapes = Outlines.TOKENS;
    Shape shape = shapes.get(kind % shapes.size());
    Sheet sheet = new Sheet(side, side);
    draw(
        sheet,
        pen -> {
          pen.setPaint(gradient(mix(colour, WHITE, 0.28), deepened(colour, 0.2)));
          pen.fill(shape);
          pen.setPaint(paint(faded(deepened(colour, 0.8), 0.45)));
          pen.fill(crescent(shape, -0.05, -0.17));
          Area gloss = new Area(scaled(shape, 0.8));
          gloss.intersect(new Area(new Ellipse2D.Double(-1.7, -1.85, 2.7, 1.9)));
          pen.setPaint(gradient(faded(WHITE, 0.7), faded(WHITE, 0), -0.85f, 0.25f));
          pen.fill(gloss);
          stroke(pen, shape, deepened(deepened(colour, 0.9), 0.3), 0.075f);
          int round = kind / shapes.size();
          if (round == 1) {
            hollow(pen, shape, colour);
          } else if (round > 1 && kind < kinds()) {
            emblem(pen, shapes.get((round + kind) % shapes.size()), colour);
          }
        });
    return sheet;
  }

  /** A photograph in a frame whose shape and colour tell it from others, however alike they are. */
  static Sheet framed(Artwork photo, int kind, int colour, int side) {
    Shape shape = scaled(Outlines.FRAMES.get(kind % Outlines.FRAMES.size()), 0.99);
    Sheet stencil = new Sheet(side, side);
    draw(stencil, pen -> pen.fill(shape));
    Sheet sheet = photo.covering(side, side);
    sheet.keepWithin(stencil);
    draw(
        sheet,
        pen -> {
          stroke(pen, shape, deepened(colour, 0.8), 0.19f);
          pen.setPaint(gradient(mix(colour, WHITE, 0.3), colour));
          pen.setStroke(round(0.135f));
          pen.draw(shape);
        });
    return sheet;
  }

  private static void hollow(Graphics2D pen, Shape shape, int colour) {
    boolean pale = Colours.luminance(colour) > 0.55;
    pen.setPaint(pale ? paint(dark(colour)) : gradient(mix(colour, WHITE, 0.8), WHITE));
    pen.fill(shape);
    Shape band = scaled(shape, 0.91);
    stroke(pen, band, deepened(colour, 0.95), 0.31f);
    pen.setPaint(gradient(mix(colour, WHITE, 0.35), colour));
    pen.setStroke(round(0.2f));
    pen.draw(band);
  }

  private static void emblem(Graphics2D pen, Shape emblem, int colour) {
    pen.translate(0, 0.06);
    Shape disc = new Ellipse2D.Double(-0.5, -0.5, 1, 1);
    stroke(pen, disc, WHITE, 0.12f);
    pen.setPaint(paint(dark(colour)));
    pen.fill(disc);
    pen.setPaint(paint(WHITE));
    pen.fill(scaled(emblem, 0.3));
  }

  private static int dark(int colour) {
    return mix(deepened(colour, 1), Colours.BLACK, 0.55);
  }

  private static void draw(Sheet sheet, Consumer<Graphics2D> drawing) {
    Java2D.draw(
        sheet,
        pen -> {
          pen.translate(sheet.width() / 2.0, sheet.height() / 2.0);
          pen.scale(sheet.width() / 2.14, sheet.height() / 2.14);
          drawing.accept(pen);
        });
  }

  private static void stroke(Graphics2D pen, Shape shape, int colour, float width) {
    pen.setPaint(paint(colour));
    pen.setStroke(round(width));
    pen.draw(shape);
  }

  private static BasicStroke round(float width) {
    return new BasicStroke(width, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND);
  }

  private static GradientPaint gradient(int upper, int lower) {
    return gradient(upper, lower, -0.9f, 0.7f);
  }

  private static GradientPaint gradient(int upper, int lower, float from, float to) {
    return new GradientPaint(0, from, paint(upper), 0, to, paint(lower));
  }

  private static Shape crescent(Shape shape, double right, double down) {
    Area crescent = new Area(shape);
    crescent.subtract(
        crescent.createTransformedArea(AffineTransform.getTranslateInstance(right, down)));
    return crescent;
  }

  private static Shape scaled(Shape shape, double factor) {
    return AffineTransform.getScaleInstance(factor, factor).createTransformedShape(shape);
  }
}
