package parlour.host.art.paint;

import static parlour.host.media.colour.Colours.WHITE;
import static parlour.host.media.colour.Colours.deepened;
import static parlour.host.media.colour.Colours.faded;
import static parlour.host.media.colour.Colours.mix;
import static parlour.host.media.image.Java2D.paint;

import java.awt.BasicStroke;
import java.awt.GradientPaint;
import java.awt.Graphics2D;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Area;
import java.awt.geom.Ellipse2D;
import java.util.List;
import java.util.function.Consumer;
import parlour.host.media.colour.Colours;
import parlour.host.media.image.ArgbRaster;
import parlour.host.media.image.DecodedImage;
import parlour.host.media.image.Java2D;

/** The pieces that the host draws itself: glossy shapes, and frames for photographs. */
final class DefaultPiecePainter {
  private DefaultPiecePainter() {}

  /** How many kinds have a drawing of their own: each shape plain, hollow, or with each emblem. */
  static int kinds() {
    return PieceShapes.PIECES.size() * (PieceShapes.PIECES.size() + 2);
  }

  static ArgbRaster paintPiece(int kind, int colour, int side) {
    List<Shape> shapes = PieceShapes.PIECES;
    Shape shape = shapes.get(kind % shapes.size());
    ArgbRaster raster = new ArgbRaster(side, side);
    draw(
        raster,
        graphics -> {
          graphics.setPaint(gradient(mix(colour, WHITE, 0.28), deepened(colour, 0.2)));
          graphics.fill(shape);
          graphics.setPaint(paint(faded(deepened(colour, 0.8), 0.45)));
          graphics.fill(crescent(shape, -0.05, -0.17));
          Area gloss = new Area(scaled(shape, 0.8));
          gloss.intersect(new Area(new Ellipse2D.Double(-1.7, -1.85, 2.7, 1.9)));
          graphics.setPaint(gradient(faded(WHITE, 0.7), faded(WHITE, 0), -0.85f, 0.25f));
          graphics.fill(gloss);
          stroke(graphics, shape, deepened(deepened(colour, 0.9), 0.3), 0.075f);
          int round = kind / shapes.size();
          if (round == 1) {
            hollow(graphics, shape, colour);
          } else if (round > 1 && kind < kinds()) {
            emblem(graphics, shapes.get((round + kind) % shapes.size()), colour);
          }
        });
    return raster;
  }

  /** A photograph in a frame whose shape and colour tell it from others, however alike they are. */
  static ArgbRaster framed(DecodedImage photo, int kind, int colour, int side) {
    Shape shape = scaled(PieceShapes.FRAMES.get(kind % PieceShapes.FRAMES.size()), 0.99);
    ArgbRaster mask = new ArgbRaster(side, side);
    draw(mask, graphics -> graphics.fill(shape));
    ArgbRaster raster = photo.covering(side, side);
    raster.mask(mask);
    draw(
        raster,
        graphics -> {
          stroke(graphics, shape, deepened(colour, 0.8), 0.19f);
          graphics.setPaint(gradient(mix(colour, WHITE, 0.3), colour));
          graphics.setStroke(round(0.135f));
          graphics.draw(shape);
        });
    return raster;
  }

  /** A photograph with nothing cut off, on a card in its kind's colour. */
  static ArgbRaster framedWhole(DecodedImage photo, int colour, int side) {
    ArgbRaster raster = new ArgbRaster(side, side);
    RoundedBox card = RoundedBox.of(raster.box().inset(side * 0.03), 0.13);
    card.fill(raster, mix(colour, WHITE, 0.3), colour);
    card.outline(raster, deepened(colour, 0.8), Math.max(1, side * 0.015));
    int inner = Math.max(1, (int) (side * 0.82));
    raster.drawCentred(photo.fitted(inner, inner));
    return raster;
  }

  private static void hollow(Graphics2D graphics, Shape shape, int colour) {
    boolean pale = Colours.luminance(colour) > 0.55;
    graphics.setPaint(pale ? paint(dark(colour)) : gradient(mix(colour, WHITE, 0.8), WHITE));
    graphics.fill(shape);
    Shape band = scaled(shape, 0.91);
    stroke(graphics, band, deepened(colour, 0.95), 0.31f);
    graphics.setPaint(gradient(mix(colour, WHITE, 0.35), colour));
    graphics.setStroke(round(0.2f));
    graphics.draw(band);
  }

  private static void emblem(Graphics2D graphics, Shape emblem, int colour) {
    graphics.translate(0, 0.06);
    Shape disc = new Ellipse2D.Double(-0.5, -0.5, 1, 1);
    stroke(graphics, disc, WHITE, 0.12f);
    graphics.setPaint(paint(dark(colour)));
    graphics.fill(disc);
    graphics.setPaint(paint(WHITE));
    graphics.fill(scaled(emblem, 0.3));
  }

  private static int dark(int colour) {
    return mix(deepened(colour, 1), Colours.BLACK, 0.55);
  }

  private static void draw(ArgbRaster raster, Consumer<Graphics2D> drawing) {
    Java2D.draw(
        raster,
        graphics -> {
          graphics.translate(raster.width() / 2.0, raster.height() / 2.0);
          graphics.scale(raster.width() / 2.14, raster.height() / 2.14);
          drawing.accept(graphics);
        });
  }

  private static void stroke(Graphics2D graphics, Shape shape, int colour, float width) {
    graphics.setPaint(paint(colour));
    graphics.setStroke(round(width));
    graphics.draw(shape);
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
