package parlour.host.art;

import parlour.host.media.image.ArgbRaster;

/**
 * Pixels, ready for the screen. They are shared with the cache, so nobody may change them.
 *
 * @param width the whole width, with the bleed on both sides
 * @param height the whole height
 * @param bleed for a sprite, the margin on every side of its box that holds its shadow or glow
 * @param pixels premultiplied ARGB, row by row from the top left
 */
public record Picture(int width, int height, int bleed, int[] pixels) {
  public Picture {
    if (width < 1 || height < 1 || (long) width * height != pixels.length) {
      throw new IllegalArgumentException(
          pixels.length + " pixels do not make " + width + " by " + height);
    }
  }

  /** Takes a raster's pixels; nothing more may be painted on them. */
  public static Picture of(ArgbRaster raster, int bleed) {
    return new Picture(raster.width(), raster.height(), bleed, raster.pixels());
  }

  /** A view of its pixels, only to be read. */
  public ArgbRaster raster() {
    return new ArgbRaster(width, height, pixels);
  }

  /** The premultiplied ARGB at a place, counted from the top left of the bleed. */
  public int pixel(int x, int y) {
    return pixels[y * width + x];
  }
}
