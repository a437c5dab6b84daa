package parlour.host.art.image;

import static parlour.host.art.image.ImageFormat.TEXTS;

import com.drew.imaging.jpeg.JpegMetadataReader;
import com.drew.imaging.jpeg.JpegProcessingException;
import com.drew.metadata.exif.ExifDirectoryBase;
import com.drew.metadata.exif.ExifIFD0Directory;
import com.drew.metadata.exif.ExifReader;
import java.awt.geom.AffineTransform;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import javax.imageio.ImageIO;
import javax.imageio.ImageReadParam;
import javax.imageio.ImageReader;
import javax.imageio.stream.MemoryCacheImageInputStream;
import parlour.api.Box;
import parlour.host.art.design.ThemeLimits;
import parlour.host.base.text.UserFacingException;

/** A picture made of pixels, turned upright. */
public record BitmapImage(ArgbRaster pixels, boolean isPhoto) implements DecodedImage {
  private static final int MAX_KEPT_PIXELS = 16 << 20;
  private static final int UPRIGHT = 1;

  public BitmapImage(ArgbRaster pixels) {
    this(pixels, pixels.isOpaque());
  }

  static BitmapImage read(byte[] file, int detail) {
    ImageFormat format = ImageFormat.of(file);
    if (format == ImageFormat.SVG) {
      throw TEXTS.error("format.unknown");
    }
    ImageReader reader = ImageIO.getImageReadersByFormatName(format.name()).next();
    // The JPEG reader only warns of a file that is cut short, and fills the rest with grey.
    AtomicBoolean cutShort = new AtomicBoolean();
    reader.addIIOReadWarningListener(
        (source, warning) -> cutShort.compareAndSet(false, warning.contains("premature end")));
    try (var in = new MemoryCacheImageInputStream(new ByteArrayInputStream(file))) {
      reader.setInput(in, true, true);
      BufferedImage image = reader.read(0, subsampling(reader, detail));
      if (cutShort.get()) {
        throw TEXTS.error("format.damaged", format);
      }
      return new BitmapImage(
          upright(image, format == ImageFormat.JPEG ? orientation(file) : UPRIGHT));
    } catch (UserFacingException error) {
      throw error;
    } catch (IOException | RuntimeException | OutOfMemoryError damaged) {
      throw TEXTS.error("format.damaged", format);
    } finally {
      reader.dispose();
    }
  }

  @Override
  public double aspect() {
    return (double) pixels.width() / pixels.height();
  }

  @Override
  public boolean stretches() {
    return false;
  }

  @Override
  public long memoryBytes() {
    return 4L * pixels.pixels().length;
  }

  @Override
  public void draw(ArgbRaster raster, Box box) {
    // Java2D looks at only four pixels for each that it draws, so a long way down goes by halves.
    if (pixels.width() > Math.max(1, 2 * box.width()) && pixels.height() > 1) {
      ArgbRaster half = stretched((pixels.width() + 1) / 2, (pixels.height() + 1) / 2);
      new BitmapImage(half, isPhoto).draw(raster, box);
      return;
    }
    AffineTransform place = AffineTransform.getTranslateInstance(box.x(), box.y());
    place.scale(box.width() / pixels.width(), box.height() / pixels.height());
    Java2D.draw(raster, graphics -> graphics.drawImage(Java2D.image(pixels), place, null));
  }

  /** Skips rows and columns while reading, so that a huge photograph never fills the heap. */
  private static ImageReadParam subsampling(ImageReader reader, int detail) throws IOException {
    int width = reader.getWidth(0);
    int height = reader.getHeight(0);
    long count = (long) width * height;
    if (count > ThemeLimits.MEGAPIXELS * 1_000_000L) {
      throw TEXTS.error("limit.pixels", width, height, ThemeLimits.MEGAPIXELS);
    }
    int step = Math.max(1, Math.min(width, height) / detail);
    step = Math.max(step, (int) Math.ceil(Math.sqrt((double) count / MAX_KEPT_PIXELS)));
    ImageReadParam thinning = reader.getDefaultReadParam();
    thinning.setSourceSubsampling(step, step, 0, 0);
    return thinning;
  }

  private static int orientation(byte[] jpeg) {
    try {
      ExifIFD0Directory exif =
          JpegMetadataReader.readMetadata(new ByteArrayInputStream(jpeg), List.of(new ExifReader()))
              .getFirstDirectoryOfType(ExifIFD0Directory.class);
      Integer turn = exif == null ? null : exif.getInteger(ExifDirectoryBase.TAG_ORIENTATION);
      return turn == null ? UPRIGHT : turn;
    } catch (IOException | JpegProcessingException | RuntimeException garbled) {
      return UPRIGHT;
    }
  }

  private static ArgbRaster upright(BufferedImage image, int orientation) {
    int w = image.getWidth();
    int h = image.getHeight();
    AffineTransform turn =
        switch (orientation) {
          case 2 -> new AffineTransform(-1, 0, 0, 1, w, 0);
          case 3 -> new AffineTransform(-1, 0, 0, -1, w, h);
          case 4 -> new AffineTransform(1, 0, 0, -1, 0, h);
          case 5 -> new AffineTransform(0, 1, 1, 0, 0, 0);
          case 6 -> new AffineTransform(0, 1, -1, 0, h, 0);
          case 7 -> new AffineTransform(0, -1, -1, 0, h, w);
          case 8 -> new AffineTransform(0, -1, 1, 0, 0, w);
          default -> new AffineTransform();
        };
    ArgbRaster raster = turn.getScaleX() == 0 ? new ArgbRaster(h, w) : new ArgbRaster(w, h);
    Java2D.draw(raster, graphics -> graphics.drawImage(image, turn, null));
    return raster;
  }
}
