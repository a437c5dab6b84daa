package parlour.host.art.paint;

import java.awt.BasicStroke;
import java.awt.Font;
import java.awt.FontFormatException;
import java.awt.Rectangle;
import java.awt.Shape;
import java.awt.font.FontRenderContext;
import java.awt.font.TextLayout;
import java.awt.geom.AffineTransform;
import java.awt.geom.Rectangle2D;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Optional;
import parlour.api.Box;
import parlour.host.art.Typeface;
import parlour.host.media.colour.Colours;
import parlour.host.media.image.ArgbRaster;
import parlour.host.media.image.Java2D;

/** One line of bold text, fitted to a box and centred by its ink rather than its metrics. */
final class LabelPainter {
  private static final int EM = 200;
  private static final double MIN_SQUEEZE = 0.86;
  private static final double OUTLINE = 0.13;
  private static final FontRenderContext EXACT = new FontRenderContext(null, true, true);
  private static final Font ANY = new Font(Font.SANS_SERIF, Font.BOLD, EM);
  private static final Font USUAL = inter();

  private final Shape shape;
  private final double capital;
  private final double extraWeight;
  private final boolean complete;

  /** Fits words into a box, with capitals no taller than {@code tallest}. */
  LabelPainter(String words, Box box, double tallest) {
    Font font = fontFor(words);
    Shape ink = new TextLayout(words, font, EXACT).getOutline(null);
    Rectangle2D bounds = ink.getBounds2D();
    double capitals = font.createGlyphVector(EXACT, "H").getVisualBounds().getHeight();
    // Latin words share a baseline whatever their letters; Chinese and signs have none to share.
    boolean onBaseline = words.matches("[^\\p{IsHan}]*[\\p{IsLatin}\\d][^\\p{IsHan}]*");
    double middle = onBaseline ? -capitals / 2 : bounds.getCenterY();
    double reach = Math.max(middle - bounds.getMinY(), bounds.getMaxY() - middle);
    double margin = OUTLINE * capitals;
    double widest = box.width() / (bounds.getWidth() + 2 * margin);
    double scale = Math.min(tallest / capitals, box.height() / (2 * (reach + margin)));
    scale = Math.min(scale, widest / MIN_SQUEEZE);
    AffineTransform place =
        AffineTransform.getTranslateInstance(box.x() + box.width() / 2, box.y() + box.height() / 2);
    place.scale(Math.min(scale, widest), scale);
    place.translate(-bounds.getCenterX(), -middle);
    this.shape = place.createTransformedShape(ink);
    this.capital = scale * capitals;
    // Bold type is too light and sharp for a tile, but Chinese has no room for more ink.
    this.extraWeight = onBaseline ? 0.03 * capital : 0;
    this.complete = font.canDisplayUpTo(words) < 0;
  }

  /** Whether some installed font had every character. */
  boolean isComplete() {
    return complete;
  }

  /** Whether a surface's ink would show on what has been painted where these words go. */
  boolean showsOn(ArgbRaster raster, SurfaceColours colours) {
    Rectangle area = shape.getBounds();
    int step = Math.max(1, area.height / 10);
    int places = 0;
    int weak = 0;
    for (int y = area.y; y < area.y + area.height; y += step) {
      for (int x = area.x; x < area.x + area.width; x += step) {
        places++;
        int under = Colours.over(raster.colour(x, y), colours.visibleFill());
        // A tile's gradient strays a little to either side of the contrast that its fill has.
        weak += Colours.contrast(colours.ink(), under) < 0.8 * Colours.LARGE_CONTRAST ? 1 : 0;
      }
    }
    return weak <= places / 25;
  }

  /**
   * Writes in a surface's ink; if embossed, a light one stands out and a dark one is pressed in.
   */
  void write(ArgbRaster raster, SurfaceColours colours, boolean embossed) {
    boolean light = Colours.luminance(colours.ink()) > Colours.luminance(colours.visibleFill());
    int relief =
        light
            ? Colours.deepened(colours.visibleFill(), 0.65)
            : Colours.mix(colours.visibleFill(), Colours.WHITE, 0.5);
    Shape rim = round(extraWeight).createStrokedShape(shape);
    double drop = capital * (light ? 0.055 : 0.035);
    Java2D.draw(
        raster,
        graphics -> {
          graphics.setPaint(Java2D.paint(embossed ? relief : 0));
          graphics.translate(0, drop);
          graphics.fill(shape);
          graphics.fill(rim);
          graphics.translate(0, -drop);
          graphics.setPaint(Java2D.paint(colours.ink()));
          graphics.fill(shape);
          graphics.fill(rim);
        });
  }

  /** Writes in a light ink with a dark outline, which shows on anything. */
  void writeOutlined(ArgbRaster raster, int ink, int outline) {

    Java2D.draw(
        raster,
        graphics -> {
          graphics.setPaint(Java2D.paint(outline));
          graphics.setStroke(round(2 * OUTLINE * capital));
          graphics.draw(shape);
          graphics.setPaint(Java2D.paint(ink));
          graphics.fill(shape);
        });
  }

  private static BasicStroke round(double width) {
    return new BasicStroke((float) width, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND);
  }

  private static Font fontFor(String words) {
    return USUAL.canDisplayUpTo(words) < 0
        ? USUAL
        : installed(Typeface.CHINESE_FAMILIES)
            .filter(font -> font.canDisplayUpTo(words) < 0)
            .orElse(ANY);
  }

  private static Font inter() {
    try (InputStream file = Typeface.open(true)) {
      return Font.createFont(Font.TRUETYPE_FONT, file).deriveFont((float) EM);
    } catch (IOException | FontFormatException noTemporaryFile) {
      return ANY;
    }
  }

  private static Optional<Font> installed(List<String> families) {
    return families.stream()
        .map(family -> new Font(family, Font.BOLD, EM))
        .filter(font -> !font.getFamily().equals(Font.DIALOG))
        .findFirst();
  }
}
