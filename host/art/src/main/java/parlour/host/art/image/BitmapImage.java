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
import net.coobird.thumbnailator.makers.FixedSizeThumbnailMaker;
import net.coobird.thumbnailator.util.exif.ExifFilterUtils;
import net.coobird.thumbnailator.util.exif.Orientation;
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
    BufferedImage image = shrunk(Java2D.image(pixels), box);
    AffineTransform place = AffineTransform.getTranslateInstance(box.x(), box.y());
    place.scale(box.width() / image.getWidth(), box.height() / image.getHeight());
    Java2D.draw(raster, graphics -> graphics.drawImage(image, place, null));
  }

  /** Java2D looks at only four pixels for each that it draws, too few for a long way down. */
  private static BufferedImage shrunk(BufferedImage image, Box box) {
    return image.getWidth() <= 2 * box.width()
        ? image
        : new FixedSizeThumbnailMaker(
                (int) Math.ceil(box.width()), (int) Math.ceil(box.height()), false, true)
            .imageType(image.getType())
            .make(image);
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
    ArgbRaster raster = Java2D.raster(image);
    Orientation turn = Orientation.typeOf(orientation);
    return turn == null || turn == Orientation.TOP_LEFT
        ? raster
        : Java2D.raster(ExifFilterUtils.getFilterForOrientation(turn).apply(Java2D.image(raster)));
  }
}
