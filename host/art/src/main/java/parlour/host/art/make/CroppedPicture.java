package parlour.host.art.make;

import parlour.host.art.Palette;
import parlour.host.art.image.ArgbRaster;
import parlour.host.art.image.BitmapImage;
import parlour.host.art.image.DecodedImage;
import parlour.host.art.image.Java2D;
import parlour.host.base.text.UserFacingException;

/**
 * Somebody's picture, cut down to what a piece needs: a photograph to a square from its middle, and
 * a sticker to its visible part. Nothing of the camera's data, such as the place, is kept.
 *
 * @param extension of the file that holds it
 * @param thumbnail for deriving colours
 */
record CroppedPicture(byte[] content, String extension, ArgbRaster thumbnail) {
  static final int THUMBNAIL = 32;

  private static final int SIDE = 640;
  private static final double STICKER_MARGIN = 0.03;

  /**
   * Cuts a picture file down.
   *
   * @throws UserFacingException with a clause that says why it cannot be used
   */
  static CroppedPicture of(byte[] file) {
    // Skipping pixels makes for jagged edges, so twice the detail is read and then averaged.
    DecodedImage image = DecodedImage.read(file, Palette.PLAIN.accent(), 2 * SIDE);
    CroppedPicture picture =
        image instanceof BitmapImage bitmap
            ? of(bitmap)
            : new CroppedPicture(file, "svg", image.fitted(THUMBNAIL, THUMBNAIL));
    if (picture.thumbnail().isBlank()) {
      throw ThemeBundler.TEXTS.error("picture.blank");
    }
    return picture;
  }

  private static CroppedPicture of(BitmapImage bitmap) {
    ArgbRaster whole = bitmap.pixels();
    if (bitmap.isPhoto()) {
      int side = Math.min(SIDE, Math.min(whole.width(), whole.height()));
      ArgbRaster square = bitmap.covering(side, side);
      return new CroppedPicture(Java2D.jpeg(square), "jpg", thumbnail(square));
    }
    ArgbRaster visible = whole.trimmed();
    int side = Math.min(SIDE, Math.max(visible.width(), visible.height()));
    ArgbRaster square =
        new BitmapImage(visible).fitted(side, side).padded(1 + (int) (side * STICKER_MARGIN));
    return new CroppedPicture(Java2D.png(square), "png", thumbnail(square));
  }

  private static ArgbRaster thumbnail(ArgbRaster square) {
    return new BitmapImage(square).fitted(THUMBNAIL, THUMBNAIL);
  }
}
