package parlour.host.art.image;

import static parlour.host.art.image.ImageFormat.TEXTS;

import com.github.weisj.jsvg.SVGDocument;
import com.github.weisj.jsvg.parser.DocumentLimits;
import com.github.weisj.jsvg.parser.DomElement;
import com.github.weisj.jsvg.parser.LoaderContext;
import com.github.weisj.jsvg.parser.SVGLoader;
import com.github.weisj.jsvg.parser.resources.RenderableResource;
import com.github.weisj.jsvg.parser.resources.ResourcePolicy;
import com.github.weisj.jsvg.parser.resources.ResourceSupplier;
import com.github.weisj.jsvg.parser.resources.impl.ImageResource;
import com.github.weisj.jsvg.renderer.NullPlatformSupport;
import com.github.weisj.jsvg.view.FloatSize;
import com.github.weisj.jsvg.view.ViewBox;
import java.io.IOException;
import java.net.URI;
import java.util.Base64;
import java.util.Optional;
import java.util.logging.Level;
import java.util.logging.Logger;
import parlour.api.Box;
import parlour.host.art.design.Colours;
import parlour.host.base.text.UserFacingException;

/** An SVG picture. It fetches nothing: only what is written or embedded in its file is drawn. */
public final class SvgImage implements DecodedImage {
  private static final DocumentLimits LIMITS = new DocumentLimits(64, 15, 20_000);
  private static final int EMBEDDED_DETAIL = 1024;

  // jsvg logs a stack trace for each oddity; the reasons that matter reach people as refusals.
  private static final Logger JSVG_LOG = Logger.getLogger("com.github.weisj.jsvg");

  static {
    JSVG_LOG.setLevel(Level.OFF);
  }

  private final SVGDocument document;
  private final SvgSource text;
  private final FloatSize size;

  private SvgImage(SVGDocument document, SvgSource text) {
    this.document = document;
    this.text = text;
    this.size = document.size();
  }

  static SvgImage read(byte[] file, int accent) {
    SvgSource text = SvgSource.read(file);
    LoaderContext context =
        LoaderContext.builder()
            .externalResourcePolicy(ResourcePolicy.DENY_EXTERNAL)
            .resourceLoader((document, address) -> embedded(address))
            .documentLimits(LIMITS)
            .preProcessor(root -> prepare(root, accent))
            .build();
    try {
      SVGDocument document = new SVGLoader().load(text::events, null, context);
      if (document != null && isSane(document.size().width) && isSane(document.size().height)) {
        return new SvgImage(document, text);
      }
    } catch (RuntimeException | StackOverflowError | OutOfMemoryError tooMuch) {
      // Refused below, as when jsvg itself gives up.
    }
    throw tooComplex();
  }

  /** The first thing outside its file that it refers to, and so is drawn without. */
  public Optional<String> outsideLink() {
    return text.outsideLink();
  }

  @Override
  public double aspect() {
    return size.getWidth() / size.getHeight();
  }

  @Override
  public boolean stretches() {
    return text.stretches();
  }

  @Override
  public boolean isPhoto() {
    return false;
  }

  @Override
  public long memoryBytes() {
    return 16L * text.xml().length();
  }

  // jsvg keeps scratch state in the document while it draws.
  @Override
  public synchronized void draw(ArgbRaster raster, Box box) {
    try {
      Java2D.draw(
          raster,
          graphics -> {
            graphics.clipRect(0, 0, raster.width(), raster.height());
            graphics.translate(box.x(), box.y());
            graphics.scale(box.width() / size.getWidth(), box.height() / size.getHeight());
            document.renderWithPlatform(NullPlatformSupport.INSTANCE, graphics, new ViewBox(size));
          });
    } catch (RuntimeException | StackOverflowError | OutOfMemoryError | InternalError tooMuch) {
      throw tooComplex();
    }
  }

  private static UserFacingException tooComplex() {
    return TEXTS.error("svg.intricate", LIMITS.maxPathCount());
  }

  private static boolean isSane(float length) {
    return length > 1e-3 && length < 1e7;
  }

  private static void prepare(DomElement root, int accent) {
    if (root.attribute("color") == null) {
      root.setAttribute("color", Colours.hex(accent));
    }
    // A width of "100%" or "2cm" says nothing of the picture's proportions; its view box does.
    String[] view = root.attribute("viewBox", "").strip().split("[\\s,]+", -1);
    if (view.length == 4) {
      root.setAttribute("width", view[2]);
      root.setAttribute("height", view[3]);
    }
  }

  private static ResourceSupplier<RenderableResource> embedded(URI address) throws IOException {
    String data = address.toString();
    if (!data.startsWith("data:")) {
      throw new IOException("Not embedded: " + address);
    }
    try {
      byte[] file = Base64.getMimeDecoder().decode(data.substring(data.indexOf(',') + 1));
      RenderableResource image =
          new ImageResource(Java2D.image(BitmapImage.read(file, EMBEDDED_DETAIL).pixels()));
      return platform -> Optional.of(image);
    } catch (UserFacingException | IllegalArgumentException unreadable) {
      throw new IOException(unreadable);
    }
  }
}
