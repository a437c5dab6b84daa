package parlour.host.art.paint;

import java.awt.BasicStroke;
import java.awt.Graphics2D;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Line2D;
import java.awt.geom.RoundRectangle2D;
import java.util.function.Consumer;
import parlour.api.Box;
import parlour.host.media.colour.Colours;
import parlour.host.media.image.ArgbRaster;
import parlour.host.media.image.Java2D;

/** Small signs in the corners of a box, which show a shade to those who cannot see its colour. */
record ShadeBadges(ArgbRaster raster, Box box) {
  void padlock(int colour) {
    badge(
        false,
        colour,
        graphics -> {
          graphics.setStroke(new BasicStroke(0.17f));
          graphics.draw(new RoundRectangle2D.Double(-0.26, -0.55, 0.52, 0.8, 0.52, 0.52));
          graphics.fill(new RoundRectangle2D.Double(-0.47, -0.14, 0.94, 0.68, 0.2, 0.2));
        });
  }

  void cross(int colour) {
    badge(
        true,
        colour,
        graphics -> {
          graphics.setStroke(new BasicStroke(0.27f, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
          graphics.draw(new Line2D.Double(-0.36, -0.36, 0.36, 0.36));
          graphics.draw(new Line2D.Double(-0.36, 0.36, 0.36, -0.36));
        });
  }

  private void badge(boolean right, int colour, Consumer<Graphics2D> sign) {
    double radius = Math.min(box.width(), box.height()) * 0.125;
    double in = radius * 1.2;
    Java2D.draw(
        raster,
        graphics -> {
          graphics.translate(box.x() + (right ? box.width() - in : in), box.y() + in);
          graphics.scale(radius, radius);
          graphics.setPaint(Java2D.paint(Colours.WHITE));
          graphics.fill(new Ellipse2D.Double(-1.14, -1.14, 2.28, 2.28));
          graphics.setPaint(Java2D.paint(colour));
          graphics.fill(new Ellipse2D.Double(-1, -1, 2, 2));
          graphics.setPaint(Java2D.paint(Colours.WHITE));
          sign.accept(graphics);
        });
  }
}
