package parlour.host.stage;

import java.nio.IntBuffer;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Collectors;
import javafx.application.Platform;
import javafx.scene.image.Image;
import javafx.scene.image.PixelBuffer;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import org.jspecify.annotations.Nullable;
import parlour.api.Look;
import parlour.api.Scene;
import parlour.api.Shade;
import parlour.api.Sprite;
import parlour.host.art.Picture;
import parlour.host.art.ShadowStrength;
import parlour.host.art.ThemePainter;
import parlour.host.base.thread.SerialExecutor;

/** The images that a board uses. They are painted on another thread, and arrive in batches. */
final class SpriteImages {
  private static final long MAX_PIXELS = 12_000_000;
  private static final int MAX_SHADOW_SCENES = 32;

  /** A larger sprite, such as the ground of a zoomed board, is painted smaller and stretched. */
  private static final double MAX_IMAGE_PIXELS = 6_000_000;

  /** What to paint: a look at a size in pixels, or a particle in that look's colour. */
  record ImageSpec(
      Look look,
      Set<Shade> shades,
      ShadowStrength shadow,
      int width,
      int height,
      boolean particle) {
    static ImageSpec of(
        Sprite sprite, ShadowStrength shadow, BoardTransform transform, boolean particle) {
      boolean blank = isBlank(sprite);
      double width = blank ? 1 : transform.size(sprite.box().width());
      double height = blank ? 1 : transform.size(sprite.box().height());
      double shrink =
          Math.max(
              Math.sqrt(width * height / MAX_IMAGE_PIXELS),
              Math.max(width, height) / ThemePainter.MAX_SIDE);
      return new ImageSpec(
          sprite.look(),
          sprite.shades(),
          shadow,
          (int) Math.ceil(width / Math.max(1, shrink)),
          (int) Math.ceil(height / Math.max(1, shrink)),
          particle);
    }

    ImageSpec uncovered() {
      Set<Shade> rest = new HashSet<>(shades);
      rest.remove(Shade.COVERED);
      return new ImageSpec(look, rest, shadow, width, height, particle);
    }
  }

  /** An image, with a margin of {@code bleed} pixels all round. */
  record PaintedImage(Image image, int bleed) {
    double pixels() {
      return image.getWidth() * image.getHeight();
    }
  }

  private final ThemePainter painter;
  private final Runnable onPainted;
  private final Executor thread = new SerialExecutor("board pictures");
  private final Map<ImageSpec, PaintedImage> images = new LinkedHashMap<>(64, 0.75f, true);
  private final Set<ImageSpec> requested = new LinkedHashSet<>();
  private final Set<ImageSpec> inFlight = new HashSet<>();
  private final IdentityHashMap<Scene, Map<String, ShadowStrength>> shadows =
      new IdentityHashMap<>();
  private final AtomicInteger generation = new AtomicInteger();
  private @Nullable BoardStyle style;

  /** Calls {@code onPainted} on the JavaFX thread after each batch. */
  SpriteImages(ThemePainter painter, Runnable onPainted) {
    this.painter = painter;
    this.onPainted = onPainted;
  }

  /** Whether a sprite has nothing to draw. */
  static boolean isBlank(Sprite sprite) {
    return sprite.look() instanceof Look.Invisible && sprite.shades().isEmpty();
  }

  void setStyle(BoardStyle style) {
    this.style = style;
    clear();
  }

  /** Drops every image, and cancels the requests that have not been painted yet. */
  void clear() {
    generation.incrementAndGet();
    images.clear();
    requested.clear();
    inFlight.clear();
  }

  /** How dark a sprite's shadow is in a scene, where others may lie under it. */
  ShadowStrength shadow(Sprite sprite, Scene scene) {
    if (shadows.size() > MAX_SHADOW_SCENES) {
      shadows.clear();
    }
    return shadows
        .computeIfAbsent(scene, ShadowStrength::of)
        .getOrDefault(sprite.key(), ShadowStrength.FULL);
  }

  /** The image if it is cached. If not, it is requested for the next batch. */
  @Nullable PaintedImage find(ImageSpec spec) {
    PaintedImage paintedImage = images.get(spec);
    if (paintedImage == null && !inFlight.contains(spec)) {
      requested.add(spec);
    }
    return paintedImage;
  }

  /**
   * Whether every sprite of a scene has an image. One that is also in the scene before can keep its
   * old image for a moment, which is better than keeping the player waiting.
   */
  boolean canShow(Scene scene, Scene before, BoardTransform transform) {
    Set<String> shownKeys = before.sprites().stream().map(Sprite::key).collect(Collectors.toSet());
    boolean all = true;
    for (Sprite sprite : scene.sprites()) {
      all &= find(spec(sprite, scene, transform)) != null || shownKeys.contains(sprite.key());
    }
    return all;
  }

  /** Requests a scene's images. */
  void request(Scene scene, BoardTransform transform) {
    scene.sprites().forEach(sprite -> find(spec(sprite, scene, transform)));
  }

  /** Requests the images that a scene's covered sprites will need once they are uncovered. */
  void prefetchUncovered(Scene scene, BoardTransform transform) {
    scene.sprites().stream()
        .filter(sprite -> sprite.shades().contains(Shade.COVERED))
        .forEach(sprite -> find(spec(sprite, scene, transform).uncovered()));
  }

  /** Paints all that was requested as one batch, so that a new theme shows all at once. */
  void paintRequested() {
    BoardStyle batchStyle = style;
    if (batchStyle == null || requested.isEmpty()) {
      return;
    }
    List<ImageSpec> batch = List.copyOf(requested);
    inFlight.addAll(batch);
    requested.clear();
    int current = generation.get();
    thread.execute(() -> paintAll(batchStyle, batch, current));
  }

  /** Evicts the least recently used images. Call it between moves, never within one. */
  void trim() {
    double pixels = images.values().stream().mapToDouble(PaintedImage::pixels).sum();
    for (Iterator<PaintedImage> oldest = images.values().iterator();
        pixels > MAX_PIXELS;
        oldest.remove()) {
      pixels -= oldest.next().pixels();
    }
  }

  private ImageSpec spec(Sprite sprite, Scene scene, BoardTransform transform) {
    return ImageSpec.of(sprite, shadow(sprite, scene), transform, false);
  }

  private void paintAll(BoardStyle batchStyle, List<ImageSpec> batch, int current) {
    Map<ImageSpec, PaintedImage> painted = new HashMap<>();
    for (ImageSpec spec : batch) {
      if (generation.get() != current) {
        return;
      }
      painted.put(spec, paint(batchStyle, spec));
    }
    Platform.runLater(
        () -> {
          if (generation.get() == current) {
            images.putAll(painted);
            inFlight.removeAll(painted.keySet());
            onPainted.run();
          }
        });
  }

  private PaintedImage paint(BoardStyle batchStyle, ImageSpec spec) {
    Picture picture =
        spec.particle()
            ? ParticlePainter.paint(
                painter.mainColour(batchStyle.theme(), batchStyle.game(), spec.look()),
                spec.width())
            : painter.sprite(
                batchStyle.theme(),
                batchStyle.game(),
                spec.look(),
                spec.shades(),
                spec.shadow(),
                spec.width(),
                spec.height(),
                batchStyle.language());
    PixelBuffer<IntBuffer> pixels =
        new PixelBuffer<>(
            picture.width(),
            picture.height(),
            IntBuffer.wrap(picture.pixels()),
            PixelFormat.getIntArgbPreInstance());
    return new PaintedImage(new WritableImage(pixels), picture.bleed());
  }
}
