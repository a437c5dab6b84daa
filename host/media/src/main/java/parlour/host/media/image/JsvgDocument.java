package parlour.host.media.image;

import static parlour.host.media.image.ImageFormat.TEXTS;

import com.github.weisj.jsvg.SVGDocument;
import com.github.weisj.jsvg.parser.DocumentLimits;
import com.github.weisj.jsvg.parser.DomElement;
import com.github.weisj.jsvg.parser.LoaderContext;
import com.github.weisj.jsvg.parser.SVGLoader;
import com.github.weisj.jsvg.parser.resources.RenderableResource;
import com.github.weisj.jsvg.parser.resources.ResourcePolicy;
import com.github.weisj.jsvg.parser.resources.ResourceSupplier;
import com.github.weisj.jsvg.parser.resources.impl.ImageResource;
import java.io.IOException;
import java.net.URI;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Optional;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import parlour.api.Box;
import parlour.host.base.text.Message;
import parlour.host.base.text.UserFacingException;
import parlour.host.media.MediaLimits;
import parlour.host.media.colour.Colours;
import parlour.host.media.svg.SvgSource;

/**
 * An SVG source as jsvg holds it, loaded when first drawn: a file of parts is never drawn whole.
 */
final class JsvgDocument {
  private static final DocumentLimits LIMITS =
      new DocumentLimits(MediaLimits.SVG_DEPTH + 2, 15, 20_000);
  private static final int EMBEDDED_DETAIL = 1024;
  private static final int EMBEDDED_SVG_SIDE = 512;
  private static final int MAX_EMBEDDED_SVGS = 8;

  // jsvg logs a stack trace for each oddity; the reasons that matter reach people as findings.
  private static final Logger JSVG_LOG = Logger.getLogger("com.github.weisj.jsvg");

  static {
    JSVG_LOG.setLevel(Level.OFF);
  }

  private final SvgSource source;
  private final int accent;
  private final boolean widened;
  private final List<Message> omissions;
  private int embeddedSvgsLeft = MAX_EMBEDDED_SVGS;
  private @Nullable SVGDocument document;

  /** If {@code widened}, the page reaches two pages further on each side, where parts may lie. */
  JsvgDocument(SvgSource source, int accent, boolean widened) {
    this.source = source;
    this.accent = accent;
    this.widened = widened;
    this.omissions = new ArrayList<>(source.omissions());
  }

  static UserFacingException tooComplex() {
    return TEXTS.error("svg.intricate", LIMITS.maxPathCount());
  }

  SvgSource source() {
    return source;
  }

  JsvgDocument element(String id) {
    return new JsvgDocument(source.element(id), accent, true);
  }

  synchronized List<Message> omissions() {
    SVGDocument unused = document();
    return List.copyOf(omissions);
  }

  synchronized SVGDocument document() {
    if (document == null) {
      document = load();
    }
    return document;
  }

  private SVGDocument load() {
    LoaderContext context =
        LoaderContext.builder()
            .externalResourcePolicy(ResourcePolicy.DENY_EXTERNAL)
            .resourceLoader((parent, address) -> embedded(address))
            .documentLimits(LIMITS)
            .preProcessor(this::prepare)
            .build();
    try {
      SVGDocument loaded = new SVGLoader().load(source::events, null, context);
      if (loaded != null && isSane(loaded.size().width) && isSane(loaded.size().height)) {
        return loaded;
      }
    } catch (RuntimeException | StackOverflowError | OutOfMemoryError tooMuch) {
      // Refused below, as when jsvg itself gives up.
    }
    throw tooComplex();
  }

  private static boolean isSane(float length) {
    return length > 1e-3 && length < 1e7;
  }

  private void prepare(DomElement root) {
    if (root.attribute("color") == null) {
      root.setAttribute("color", Colours.hex(accent));
    }
    // A width of "100%" or "2cm" says nothing of the picture's proportions; its view box does.
    String[] view = root.attribute("viewBox", "").strip().split("[\\s,]+", -1);
    if (widened) {
      view =
          widened(
              view.length == 4
                  ? view
                  : new String[] {
                    "0", "0", root.attribute("width", ""), root.attribute("height", "")
                  });
      root.setAttribute("viewBox", String.join(" ", view));
    }
    if (view.length == 4) {
      root.setAttribute("width", view[2]);
      root.setAttribute("height", view[3]);
    }
  }

  private static String[] widened(String[] view) {
    double[] box =
        Stream.of(view)
            .map(length -> length.replaceFirst("[a-z]{2}$", ""))
            .mapToDouble(
                length ->
                    length.isEmpty() || length.endsWith("%") ? 1000 : Double.parseDouble(length))
            .toArray();
    double side = Math.max(box[2], box[3]);
    return DoubleStream.of(box[0] - 2 * side, box[1] - 2 * side, 5 * side, 5 * side)
        .mapToObj(Double::toString)
        .toArray(String[]::new);
  }

  /** An SVG within an SVG is drawn to pixels. It is not packed, and holds no further one. */
  private ArgbRaster decode(byte[] file) {
    if (ImageFormat.of(file) != ImageFormat.SVG) {
      return BitmapDecoder.decode(file, EMBEDDED_DETAIL).pixels();
    } else if (embeddedSvgsLeft-- <= 0 || SvgSource.isPacked(file)) {
      throw TEXTS.error("embedded.svg", MAX_EMBEDDED_SVGS);
    }
    JsvgDocument page = new JsvgDocument(SvgSource.read(file), accent, false);
    page.embeddedSvgsLeft = 0;
    omissions.addAll(page.omissions());
    SvgImage image = new SvgImage(page, Box.UNIT);
    double height = EMBEDDED_SVG_SIDE / Math.max(1, image.aspect());
    return image.stretched((int) Math.ceil(height * image.aspect()), (int) Math.ceil(height));
  }

  private ResourceSupplier<RenderableResource> embedded(URI address) throws IOException {
    String data = address.toString();
    if (!data.startsWith("data:")) {
      throw new IOException("Not an embedded picture");
    }
    try {
      byte[] file = Base64.getMimeDecoder().decode(data.substring(data.indexOf(',') + 1));
      RenderableResource image = new ImageResource(Java2D.image(decode(file)));
      return platform -> Optional.of(image);
    } catch (UserFacingException | IllegalArgumentException unreadable) {
      omissions.add(
          TEXTS.message(
              "embedded",
              unreadable instanceof UserFacingException known
                  ? known.reason()
                  : TEXTS.message("format.unknown")));
      throw new IOException(unreadable);
    }
  }
}
