package parlour.host.art.paint;

import java.util.Optional;
import java.util.function.Supplier;
import java.util.zip.CRC32;
import parlour.api.Box;
import parlour.host.art.cache.LruCache;
import parlour.host.art.design.ThemeFiles;
import parlour.host.base.text.UserFacingException;
import parlour.host.media.image.DecodedImage;
import parlour.host.media.image.ImageFormat;
import parlour.host.media.image.PictureRef;

/**
 * Decodes the picture files of themes and games, and keeps those used lately. They are kept by
 * their content, so an edited theme decodes only what is new. Safe for any thread.
 */
public final class ImageFileCache {
  private static final long MAX_BYTES = 64 << 20;

  private final LruCache<DecodedImage> decoded =
      new LruCache<>(MAX_BYTES, DecodedImage::memoryBytes);

  /**
   * A picture, or none if its file is missing.
   *
   * @param accent what an SVG's {@code currentColor} stands for
   * @param side the shorter side at which it will be drawn
   * @throws UserFacingException with a clause that says why it cannot be read
   */
  public Optional<DecodedImage> load(ThemeFiles files, PictureRef picture, int accent, int side) {
    int detail = side > 1024 || !picture.crop().equals(Box.UNIT) ? 2048 : 1024;
    return files
        .read(picture.path())
        .map(
            file -> {
              CRC32 checksum = new CRC32();
              checksum.update(file);
              String key =
                  checksum.getValue()
                      + " "
                      + file.length
                      + " "
                      + (ImageFormat.of(file) == ImageFormat.SVG ? accent : detail);
              // Decoding a file for each of its parts, or again at each move of a crop, would be
              // slow.
              return cached(
                  key + picture,
                  () -> cached(key, () -> DecodedImage.read(file, accent, detail)).select(picture));
            });
  }

  private DecodedImage cached(String key, Supplier<DecodedImage> decoding) {
    DecodedImage image = decoded.get(key).orElseGet(decoding);
    decoded.put(key, image);
    return image;
  }
}
