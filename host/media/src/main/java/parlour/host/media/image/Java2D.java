package parlour.host.media.image;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import java.awt.image.DirectColorModel;
import java.awt.image.Raster;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.function.Consumer;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageWriteParam;
import javax.imageio.ImageWriter;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** Lets Java2D draw on a {@link ArgbRaster}, and ImageIO write one. */
public final class Java2D {
  private static final float JPEG_QUALITY = 0.9f;

  static {
    // AWT must never look for a display: there may be none, and on macOS JavaFX owns it.
    System.getProperties().putIfAbsent("java.awt.headless", "true");
  }

  private static final DirectColorModel MODEL =
      (DirectColorModel) new BufferedImage(1, 1, BufferedImage.TYPE_INT_ARGB_PRE).getColorModel();

  private Java2D() {}

  /** Makes sure that AWT is headless, before code that uses it without a raster. */
  public static void prepare() {
    // Initialising this class has done it.
  }

  /** Draws on a raster, antialiased. */
  public static void draw(ArgbRaster raster, Consumer<Graphics2D> drawing) {
    Graphics2D graphics = image(raster).createGraphics();
    try {
      graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
      graphics.setRenderingHint(
          RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
      graphics.setRenderingHint(
          RenderingHints.KEY_INTERPOLATION, RenderingHints.VALUE_INTERPOLATION_BILINEAR);
      drawing.accept(graphics);
    } finally {
      graphics.dispose();
    }
  }

  /** An ARGB colour as paint. */
  public static Color paint(int colour) {
    return new Color(colour, true);
  }

  /** The content of a PNG file. */
  public static byte[] png(ArgbRaster raster) {
    return encode(raster, "png");
  }

  /** The content of a JPEG file, for an opaque raster. */
  public static byte[] jpeg(ArgbRaster raster) {
    return encode(raster, "jpeg");
  }

  /** An image that shares the raster's pixels. */
  static BufferedImage image(ArgbRaster raster) {
    DataBufferInt pixels = new DataBufferInt(raster.pixels(), raster.pixels().length);
    return new BufferedImage(
        MODEL,
        Raster.createPackedRaster(
            pixels, raster.width(), raster.height(), raster.width(), MODEL.getMasks(), null),
        true,
        null);
  }

  /** A copy of an image of any type. */
  static ArgbRaster raster(BufferedImage image) {
    ArgbRaster raster = new ArgbRaster(image.getWidth(), image.getHeight());
    draw(raster, graphics -> graphics.drawImage(image, 0, 0, null));
    return raster;
  }

  private static byte[] encode(ArgbRaster raster, String format) {
    boolean lossy = format.equals("jpeg");
    int type =
        lossy || raster.isOpaque() ? BufferedImage.TYPE_3BYTE_BGR : BufferedImage.TYPE_4BYTE_ABGR;
    BufferedImage plain = new BufferedImage(raster.width(), raster.height(), type);
    Graphics2D graphics = plain.createGraphics();
    graphics.drawImage(image(raster), 0, 0, null);
    graphics.dispose();
    ImageWriter writer = ImageIO.getImageWritersByFormatName(format).next();
    ImageWriteParam settings = writer.getDefaultWriteParam();
    if (lossy) {
      settings.setCompressionMode(ImageWriteParam.MODE_EXPLICIT);
      settings.setCompressionQuality(JPEG_QUALITY);
    }
    ByteArrayOutputStream file = new ByteArrayOutputStream();
    try (MemoryCacheImageOutputStream out = new MemoryCacheImageOutputStream(file)) {
      writer.setOutput(out);
      writer.write(null, new IIOImage(plain, null, null), settings);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    } finally {
      writer.dispose();
    }
    return file.toByteArray();
  }
}
