package parlour.host.media.image;

import static parlour.host.media.image.ImageFormat.TEXTS;

import com.github.weisj.jsvg.SVGDocument;
import com.github.weisj.jsvg.renderer.NullPlatformSupport;
import com.github.weisj.jsvg.renderer.SVGRenderingHints;
import com.github.weisj.jsvg.view.FloatSize;
import com.github.weisj.jsvg.view.ViewBox;
import java.awt.geom.Rectangle2D;
import java.util.List;
import parlour.api.Box;
import parlour.host.base.text.Message;
import parlour.host.media.colour.Colours;
import parlour.host.media.svg.SvgSource;

/** An SVG picture or a part of one. It fetches nothing: only what is in its file is drawn. */
public final class SvgImage implements DecodedImage {
  private static final int PROBE_SIDE = 192;
  private static final double TRIM_MARGIN = 0.02;

  private final JsvgDocument page;

  /** The part of the page that it shows, within {@link Box#UNIT}. */
  private final Box view;

  SvgImage(JsvgDocument page, Box view) {
    this.page = page;
    this.view = view;
  }

  static SvgImage read(byte[] file, int accent) {
    return new SvgImage(new JsvgDocument(SvgSource.read(file), accent, false), Box.UNIT);
  }

  /** Whether it has an element with this id. */
  public boolean has(String id) {
    return page.source().has(id);
  }

  @Override
  public SvgImage part(PictureRef picture) {
    SvgImage whole =
        picture
            .element()
            .map(id -> new SvgImage(page.element(id), Box.UNIT).trimmed(0))
            .orElse(this);
    SvgImage part = whole.within(picture.crop());
    return picture.trim() && !stretches() ? part.trimmed(TRIM_MARGIN) : part;
  }

  @Override
  public List<Message> omissions() {
    return page.omissions();
  }

  @Override
  public double aspect() {
    FloatSize size = page.document().size();
    return size.getWidth() * view.width() / (size.getHeight() * view.height());
  }

  @Override
  public boolean stretches() {
    return page.source().stretches();
  }

  @Override
  public boolean isPhoto() {
    return false;
  }

  @Override
  public long memoryBytes() {
    return 4 * page.source().length();
  }

  @Override
  public void draw(ArgbRaster raster, Box box) {
    SVGDocument document = page.document();
    FloatSize size = document.size();
    // jsvg keeps scratch state in the document while it draws.
    synchronized (page) {
      try {
        Java2D.draw(
            raster,
            graphics -> {
              graphics.setRenderingHint(
                  SVGRenderingHints.KEY_SOFT_CLIPPING, SVGRenderingHints.VALUE_SOFT_CLIPPING_ON);
              graphics.clipRect(0, 0, raster.width(), raster.height());
              if (!view.equals(Box.UNIT)) {
                graphics.clip(
                    new Rectangle2D.Double(box.x(), box.y(), box.width(), box.height())
                        .getBounds());
              }
              graphics.translate(box.x(), box.y());
              graphics.scale(
                  box.width() / (size.getWidth() * view.width()),
                  box.height() / (size.getHeight() * view.height()));
              graphics.translate(-view.x() * size.getWidth(), -view.y() * size.getHeight());
              document.renderWithPlatform(
                  NullPlatformSupport.INSTANCE, graphics, new ViewBox(size));
            });
      } catch (RuntimeException | StackOverflowError | InternalError tooMuch) {
        throw JsvgDocument.tooComplex();
      } catch (OutOfMemoryError tooLarge) {
        throw TEXTS.error("memory");
      }
    }
  }

  /** Draws it small to find what is visible, and again closer until that fills the probe. */
  private SvgImage trimmed(double margin) {
    SvgImage part = this;
    for (int pass = 0; pass < 4; pass++) {
      Box seen =
          part.stretched(PROBE_SIDE, PROBE_SIDE)
              .boundsOf(pixel -> Colours.alpha(pixel) > 2)
              .orElse(Box.UNIT);
      part = part.within(seen);
      if (Math.min(seen.width(), seen.height()) > 0.7) {
        break;
      }
    }
    return part.within(Box.UNIT.inset(-margin));
  }

  private SvgImage within(Box part) {
    return new SvgImage(
        page,
        new Box(
            view.x() + part.x() * view.width(),
            view.y() + part.y() * view.height(),
            part.width() * view.width(),
            part.height() * view.height()));
  }
}
