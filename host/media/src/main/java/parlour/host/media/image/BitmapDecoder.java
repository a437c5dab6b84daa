package parlour.host.media.image;

import static parlour.host.media.image.ImageFormat.TEXTS;

import com.drew.imaging.ImageMetadataReader;
import com.drew.imaging.ImageProcessingException;
import com.drew.metadata.exif.ExifDirectoryBase;
import com.drew.metadata.exif.ExifIFD0Directory;
import com.twelvemonkeys.imageio.plugins.jpeg.JPEGImageReaderSpi;
import com.twelvemonkeys.imageio.plugins.tiff.TIFFImageReaderSpi;
import com.twelvemonkeys.imageio.plugins.webp.WebPImageReaderSpi;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import javax.imageio.ImageIO;
import javax.imageio.ImageReadParam;
import javax.imageio.ImageReader;
import javax.imageio.spi.IIORegistry;
import javax.imageio.stream.MemoryCacheImageInputStream;
import net.coobird.thumbnailator.util.exif.ExifFilterUtils;
import net.coobird.thumbnailator.util.exif.Orientation;
import parlour.host.base.text.UserFacingException;
import parlour.host.media.MediaLimits;

/** Decodes a picture file that is made of pixels, upright and in sRGB. */
final class BitmapDecoder {
  private static final int MAX_KEPT_PIXELS = 16 << 20;

  // A bundle has no service loader, so TwelveMonkeys' readers are registered by hand.
  static {
    IIORegistry.getDefaultInstance().registerServiceProvider(new JPEGImageReaderSpi());
    IIORegistry.getDefaultInstance().registerServiceProvider(new WebPImageReaderSpi());
    IIORegistry.getDefaultInstance().registerServiceProvider(new TIFFImageReaderSpi());
  }

  private BitmapDecoder() {}

  static BitmapImage decode(byte[] file, int detail) {
    ImageFormat format = ImageFormat.of(file);
    if (format == ImageFormat.SVG) {
      throw TEXTS.error("format.unknown");
    }
    ImageReader reader = ImageIO.getImageReadersByFormatName(format.name()).next();
    // The JPEG reader only warns of a file that is cut short, and fills the rest with grey.
    AtomicBoolean cutShort = new AtomicBoolean();
    reader.addIIOReadWarningListener(
        (source, warning) -> cutShort.compareAndSet(false, warning.contains("premature end")));
    try (var in = new FiniteInput(file)) {
      reader.setInput(in, false, true);
      ArgbRaster pixels =
          ColourProfiles.toSrgb(
              reader.read(0, subsampling(reader, detail)),
              format == ImageFormat.PNG ? ColourProfiles.ofPng(file) : Optional.empty());
      if (cutShort.get()) {
        throw TEXTS.error("format.damaged", format);
      }
      return new BitmapImage(
          orientation(file, format)
              .filter(turn -> turn != Orientation.TOP_LEFT)
              .map(
                  turn ->
                      Java2D.raster(
                          ExifFilterUtils.getFilterForOrientation(turn)
                              .apply(Java2D.image(pixels))))
              .orElse(pixels));
    } catch (UserFacingException error) {
      throw error;
    } catch (IOException | RuntimeException damaged) {
      throw TEXTS.error("format.damaged", format);
    } catch (OutOfMemoryError tooLarge) {
      throw TEXTS.error("memory");
    } finally {
      reader.dispose();
    }
  }

  /** Skips rows and columns while reading, so that a huge photograph never fills the heap. */
  private static ImageReadParam subsampling(ImageReader reader, int detail) throws IOException {
    int width = reader.getWidth(0);
    int height = reader.getHeight(0);
    long count = (long) width * height;
    if (count > MediaLimits.MEGAPIXELS * 1_000_000L) {
      throw TEXTS.error("limit.pixels", width, height, MediaLimits.MEGAPIXELS);
    }
    int step = Math.max(1, Math.min(width, height) / detail);
    step = Math.max(step, (int) Math.ceil(Math.sqrt((double) count / MAX_KEPT_PIXELS)));
    ImageReadParam subsampling = reader.getDefaultReadParam();
    subsampling.setSourceSubsampling(step, step, 0, 0);
    return subsampling;
  }

  private static Optional<Orientation> orientation(byte[] file, ImageFormat format) {
    if (format != ImageFormat.JPEG && format != ImageFormat.TIFF && format != ImageFormat.WEBP) {
      return Optional.empty();
    }
    try {
      return Optional.ofNullable(
              ImageMetadataReader.readMetadata(new ByteArrayInputStream(file))
                  .getFirstDirectoryOfType(ExifIFD0Directory.class))
          .map(exif -> exif.getInteger(ExifDirectoryBase.TAG_ORIENTATION))
          .map(Orientation::typeOf);
    } catch (IOException | ImageProcessingException | RuntimeException garbled) {
      return Optional.empty();
    }
  }

  /** The WebP reader takes the end of a damaged file for zeros, and would go on for minutes. */
  private static final class FiniteInput extends MemoryCacheImageInputStream {
    private static final int MAX_READS_PAST_END = 1000;

    private int readsPastEnd;

    FiniteInput(byte[] file) {
      super(new ByteArrayInputStream(file));
    }

    @Override
    public int read() throws IOException {
      return counted(super.read());
    }

    @Override
    public int read(byte[] into, int offset, int length) throws IOException {
      return counted(super.read(into, offset, length));
    }

    private int counted(int result) {
      if (result < 0 && ++readsPastEnd > MAX_READS_PAST_END) {
        throw new IllegalStateException("Read far past the end");
      }
      return result;
    }
  }
}
