package parlour.host.art.image;

import parlour.api.Box;
import parlour.host.core.text.Refusal;

/**
 * A picture file, read and ready to draw at any size. Safe for any thread. A {@link Refusal} from
 * here gives its reason as a clause, such as "the file is empty".
 */
public sealed interface Artwork permits Drawing, Bitmap {
  /**
   * Reads a picture by its content, whatever its file is called.
   *
   * @param accent what an SVG's {@code currentColor} stands for
   * @param detail how many pixels along the shorter side are worth keeping of a huge photograph
   * @throws Refusal if it is damaged, too large or in another format
   */
  static Artwork read(byte[] file, int accent, int detail) {
    Java2D.prepare();
    return Format.of(file) == Format.SVG ? Drawing.read(file, accent) : Bitmap.read(file, detail);
  }

  /** Its width over its height. */
  double aspect();

  /** Whether it asks to fill a box of any shape. */
  boolean stretches();

  /** Whether it is made of pixels and has no transparent part. */
  boolean isPhoto();

  /** About how many bytes of memory it takes. */
  long weight();

  /** Draws it to fill a box, which may reach beyond the sheet. */
  void draw(Sheet sheet, Box box);

  /** The whole of it, as large as fits in the middle of a sheet of this size. */
  default Sheet fitted(int width, int height) {
    return centred(width, height, Math.min(height, width / aspect()), 0.5);
  }

  /** As much of it as covers a sheet of this size. */
  default Sheet covering(int width, int height) {
    // Faces are mostly above the middle of an upright photograph.
    return centred(width, height, Math.max(height, width / aspect()), isPhoto() ? 0.35 : 0.5);
  }

  /** The whole of it, stretched to this size. */
  default Sheet stretched(int width, int height) {
    Sheet sheet = new Sheet(width, height);
    draw(sheet, sheet.box());
    return sheet;
  }

  private Sheet centred(int width, int height, double tall, double above) {
    Sheet sheet = new Sheet(width, height);
    double wide = tall * aspect();
    draw(sheet, new Box((width - wide) / 2, (height - tall) * above, wide, tall));
    return sheet;
  }
}
