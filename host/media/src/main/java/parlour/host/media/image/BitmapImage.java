package parlour.host.media.image;

import java.awt.RenderingHints;
import java.awt.geom.AffineTransform;
import java.awt.image.BufferedImage;
import java.util.Arrays;
import net.coobird.thumbnailator.makers.FixedSizeThumbnailMaker;
import parlour.api.Box;
import parlour.host.media.colour.Colours;
import parlour.host.media.image.PictureRef.Scaling;

/**
 * A picture made of pixels, turned upright.
 *
 * @param hardEdges whether it is enlarged as square pixels
 */
public record BitmapImage(ArgbRaster pixels, boolean isPhoto, boolean hardEdges)
    implements DecodedImage {
  private static final int MAX_PIXEL_ART_SIDE = 96;
  private static final int MAX_PIXEL_ART_COLOURS = 48;
  private static final double TRIM_MARGIN = 0.03;

  public BitmapImage(ArgbRaster pixels) {
    this(pixels, pixels.isOpaque(), false);
  }

  /** Whether it is small, with few colours and no soft edge. */
  public boolean isPixelArt() {
    if (Math.max(pixels.width(), pixels.height()) > MAX_PIXEL_ART_SIDE) {
      return false;
    }
    int[] colours = Arrays.stream(pixels.pixels()).distinct().toArray();
    // One shadow colour may be translucent; a smoothed edge has many.
    return colours.length > 1
        && colours.length <= MAX_PIXEL_ART_COLOURS
        && Arrays.stream(colours)
                .map(Colours::alpha)
                .filter(alpha -> alpha % 255 != 0)
                .distinct()
                .count()
            <= 1;
  }

  @Override
  public BitmapImage part(PictureRef picture) {
    picture
        .element()
        .ifPresent(
            id -> {
              throw ImageFormat.TEXTS.error("element.not-svg", id);
            });
    BitmapImage part =
        picture.crop().equals(Box.UNIT) ? this : new BitmapImage(pixels.cropped(picture.crop()));
    if (picture.scaling() == Scaling.PIXELS
        || (picture.scaling() == Scaling.AUTO && part.isPixelArt())) {
      // Trimming would give each sprite of a set another size of pixel.
      return new BitmapImage(part.pixels, false, true);
    } else if (!picture.trim() || part.isPhoto) {
      return part;
    }
    ArgbRaster visible = part.pixels.trimmed();
    return new BitmapImage(
        visible.padded(1 + (int) (TRIM_MARGIN * Math.max(visible.width(), visible.height()))),
        false,
        false);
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
    Java2D.draw(
        raster,
        graphics -> {
          if (hardEdges && place.getScaleX() >= 1) {
            graphics.setRenderingHint(
                RenderingHints.KEY_INTERPOLATION,
                RenderingHints.VALUE_INTERPOLATION_NEAREST_NEIGHBOR);
          }
          graphics.drawImage(image, place, null);
        });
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
}
