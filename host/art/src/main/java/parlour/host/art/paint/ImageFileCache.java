package parlour.host.art.paint;

import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import parlour.host.art.cache.LruCache;
import parlour.host.art.design.ThemeFiles;
import parlour.host.art.image.ArgbRaster;
import parlour.host.art.image.DecodedImage;
import parlour.host.base.text.Message;
import parlour.host.base.text.MessageBundle;
import parlour.host.base.text.UserFacingException;

/** Draws from the picture files of themes and games, keeping those read lately. For any thread. */
final class ImageFileCache {
  static final MessageBundle TEXTS = MessageBundle.beside(ImageFileCache.class);

  private static final long MAX_BYTES = 48 << 20;
  private static final int SMALLEST_VISIBLE = 16;

  private final LruCache<DecodedImage> read = new LruCache<>(MAX_BYTES, DecodedImage::memoryBytes);
  private final LruCache<Boolean> reported = new LruCache<>(1 << 16, said -> 0);
  private final Consumer<Message> reporter;

  ImageFileCache(Consumer<Message> complaints) {
    this.reporter = complaints;
  }

  /**
   * What {@code use} makes of a file, or nothing if it is missing, unreadable or blank.
   *
   * @param side the shorter side of what will be drawn
   */
  Optional<ArgbRaster> draw(
      PaintContext context,
      ThemeFiles files,
      String path,
      int side,
      Function<DecodedImage, ArgbRaster> use) {
    int detail = side > 1024 ? 2048 : 1024;
    String key = context.key() + (files.equals(context.art()) ? " game " : " theme ") + path;
    try {
      int accent = context.theme().palette().accent();
      Optional<DecodedImage> artwork =
          read.get(key + detail)
              .or(() -> files.read(path).map(file -> DecodedImage.read(file, accent, detail)));
      artwork.ifPresent(found -> read.put(key + detail, found));
      Optional<ArgbRaster> raster = artwork.map(use);
      if (raster.isPresent() && side >= SMALLEST_VISIBLE && raster.get().isBlank()) {
        throw TEXTS.error("picture.blank");
      }
      return raster;
    } catch (UserFacingException unreadable) {
      reportOnce(context, TEXTS.message("picture.unreadable", path, unreadable.reason()));
      return Optional.empty();
    }
  }

  /** Reports a problem, once for each revision of a theme. */
  synchronized void reportOnce(PaintContext context, Message fault) {
    String key = context.theme().fingerprint() + fault;
    if (reported.get(key).isEmpty()) {
      reported.put(key, true);
      reporter.accept(fault);
    }
  }
}
