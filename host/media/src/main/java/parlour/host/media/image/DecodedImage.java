package parlour.host.media.image;

import java.util.List;
import parlour.api.Box;
import parlour.host.base.text.Message;
import parlour.host.base.text.UserFacingException;

/**
 * A picture file, read and ready to draw at any size. Safe for any thread. A {@link
 * UserFacingException} from here gives its reason as a clause, such as "the file is empty".
 */
public sealed interface DecodedImage permits SvgImage, BitmapImage, OutlinedImage {
  /**
   * Reads a picture by its content, whatever its file is called.
   *
   * @param accent what an SVG's {@code currentColor} stands for
   * @param detail how many pixels along the shorter side are worth keeping of a huge photograph
   * @throws UserFacingException if it is damaged, too large or in another format
   */
  static DecodedImage read(byte[] file, int accent, int detail) {
    Java2D.prepare();
    return ImageFormat.of(file) == ImageFormat.SVG
        ? SvgImage.read(file, accent)
        : BitmapDecoder.decode(file, detail);
  }

  /**
   * The part of this file that a theme names, drawn as it says.
   *
   * @throws UserFacingException if there is no such part
   */
  default DecodedImage select(PictureRef picture) {
    DecodedImage part = part(picture);
    return picture
        .outline()
        .<DecodedImage>map(colour -> new OutlinedImage(part, colour))
        .orElse(part);
  }

  /** The element or crop that a theme names, trimmed and scaled as it says. */
  DecodedImage part(PictureRef picture);

  /** What it is drawn without, each in whole sentences. */
  default List<Message> omissions() {
    return List.of();
  }

  /** Its width over its height. */
  double aspect();

  /** Whether it asks to fill a box of any shape. */
  boolean stretches();

  /** Whether it is made of pixels and has no transparent part. */
  boolean isPhoto();

  /** About how many bytes of memory it takes. */
  long memoryBytes();

  /** Draws it to fill a box, which may reach beyond the raster. */
  void draw(ArgbRaster raster, Box box);

  /** The whole of it, as large as fits in the middle of a raster of this size. */
  default ArgbRaster fitted(int width, int height) {
    return centred(width, height, Math.min(height, width / aspect()), 0.5);
  }

  /** As much of it as covers a raster of this size. */
  default ArgbRaster covering(int width, int height) {
    // Faces are mostly above the middle of an upright photograph.
    return centred(width, height, Math.max(height, width / aspect()), isPhoto() ? 0.35 : 0.5);
  }

  /** The whole of it, stretched to this size. */
  default ArgbRaster stretched(int width, int height) {
    ArgbRaster raster = new ArgbRaster(width, height);
    draw(raster, raster.box());
    return raster;
  }

  private ArgbRaster centred(int width, int height, double tall, double above) {
    ArgbRaster raster = new ArgbRaster(width, height);
    double wide = tall * aspect();
    draw(raster, new Box((width - wide) / 2, (height - tall) * above, wide, tall));
    return raster;
  }
}
