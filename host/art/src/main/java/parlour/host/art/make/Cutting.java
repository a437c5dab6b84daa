package parlour.host.art.make;

import parlour.host.art.Palette;
import parlour.host.art.image.Artwork;
import parlour.host.art.image.Bitmap;
import parlour.host.art.image.Java2D;
import parlour.host.art.image.Sheet;
import parlour.host.core.text.Refusal;

/**
 * Somebody's picture, cut down to what a piece needs: a photograph to a square from its middle, and
 * a sticker to its visible part. Nothing of the camera's data, such as the place, is kept.
 *
 * @param ending of the file that holds it
 * @param thumbnail for deriving colours
 */
record Cutting(byte[] content, String ending, Sheet thumbnail) {
  static final int THUMBNAIL = 32;

  private static final int SIDE = 640;
  private static final double STICKER_MARGIN = 0.03;

  /**
   * Cuts a picture file down.
   *
   * @throws Refusal with a clause that says why it cannot be used
   */
  static Cutting of(byte[] file) {
    // Skipping pixels makes for jagged edges, so twice the detail is read and then averaged.
    Artwork artwork = Artwork.read(file, Palette.PLAIN.accent(), 2 * SIDE);
    Cutting cutting =
        artwork instanceof Bitmap bitmap
            ? of(bitmap)
            : new Cutting(file, "svg", artwork.fitted(THUMBNAIL, THUMBNAIL));
    if (cutting.thumbnail().isBlank()) {
      throw Bundler.TEXTS.refusal("picture.blank");
    }
    return cutting;
  }

  private static Cutting of(Bitmap bitmap) {
    Sheet whole = bitmap.pixels();
    if (bitmap.isPhoto()) {
      int side = Math.min(SIDE, Math.min(whole.width(), whole.height()));
      Sheet square = bitmap.covering(side, side);
      return new Cutting(Java2D.jpeg(square), "jpg", thumbnail(square));
    }
    Sheet visible = whole.trimmed();
    int side = Math.min(SIDE, Math.max(visible.width(), visible.height()));
    Sheet square = new Bitmap(visible).fitted(side, side).padded(1 + (int) (side * STICKER_MARGIN));
    return new Cutting(Java2D.png(square), "png", thumbnail(square));
  }

  private static Sheet thumbnail(Sheet square) {
    return new Bitmap(square).fitted(THUMBNAIL, THUMBNAIL);
  }
}
