package parlour.host.stage;

import java.nio.IntBuffer;
import java.util.HashMap;
import java.util.HashSet;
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
import parlour.host.art.Painter;
import parlour.host.art.Picture;

/** The images that a board uses. They are painted on another thread, and arrive in batches. */
final class Pictures {
  private static final long MOST_PIXELS = 12_000_000;

  /** A picture to paint: a look at a size in pixels, or a spark in its colour. */
  record Order(Look look, Set<Shade> shades, int width, int height, boolean spark) {
    static Order of(Sprite sprite, Fit fit, boolean spark) {
      return new Order(
          sprite.look(),
          sprite.shades(),
          fit.size(sprite.box().width()),
          fit.size(sprite.box().height()),
          spark);
    }

    Order uncovered() {
      Set<Shade> rest = new HashSet<>(shades);
      rest.remove(Shade.COVERED);
      return new Order(look, rest, width, height, spark);
    }
  }

  /** A painted order, with a margin of {@code bleed} pixels all round. */
  record Print(Image image, int bleed) {
    double pixels() {
      return image.getWidth() * image.getHeight();
    }
  }

  private final Painter painter;
  private final Runnable arrived;
  private final Executor thread = Threads.single("board pictures");
  private final Map<Order, Print> prints = new LinkedHashMap<>(64, 0.75f, true);
  private final Set<Order> wanted = new LinkedHashSet<>();
  private final Set<Order> ordered = new HashSet<>();
  private final AtomicInteger edition = new AtomicInteger();
  private @Nullable Outfit outfit;

  /** Pictures that tell {@code arrived}, on the window's thread, when there are new ones. */
  Pictures(Painter painter, Runnable arrived) {
    this.painter = painter;
    this.arrived = arrived;
  }

  void dress(Outfit outfit) {
    this.outfit = outfit;
    forget();
  }

  /** Drops every picture, and the orders that have not been painted yet. */
  void forget() {
    edition.incrementAndGet();
    prints.clear();
    wanted.clear();
    ordered.clear();
  }

  /** The picture, if it is at hand. If not, it goes into the next batch. */
  @Nullable Print find(Order order) {
    Print print = prints.get(order);
    if (print == null && !ordered.contains(order)) {
      wanted.add(order);
    }
    return print;
  }

  /**
   * Whether every sprite of a scene has something to show. One that is in the scene before it can
   * wear its old picture for a moment, which is better than keeping the player waiting.
   */
  boolean canShow(Scene scene, Scene before, Fit fit) {
    Set<String> dressed = before.sprites().stream().map(Sprite::key).collect(Collectors.toSet());
    boolean all = true;
    for (Sprite sprite : scene.sprites()) {
      all &= find(Order.of(sprite, fit, false)) != null || dressed.contains(sprite.key());
    }
    return all;
  }

  /** Asks for a scene's pictures. */
  void order(Scene scene, Fit fit) {
    scene.sprites().forEach(sprite -> find(Order.of(sprite, fit, false)));
  }

  /** Asks for what a scene's covered sprites will look like once they are free. */
  void foresee(Scene scene, Fit fit) {
    scene.sprites().stream()
        .filter(sprite -> sprite.shades().contains(Shade.COVERED))
        .forEach(sprite -> find(Order.of(sprite, fit, false).uncovered()));
  }

  /** Sends for all that was not found, as one batch: so a new theme shows all at once. */
  void send() {
    Outfit worn = outfit;
    if (worn == null || wanted.isEmpty()) {
      return;
    }
    List<Order> batch = List.copyOf(wanted);
    ordered.addAll(batch);
    wanted.clear();
    int current = edition.get();
    thread.execute(() -> paintAll(worn, batch, current));
  }

  /** Drops the pictures that were used longest ago. Call it between moves, never within one. */
  void trim() {
    double pixels = prints.values().stream().mapToDouble(Print::pixels).sum();
    for (Iterator<Print> oldest = prints.values().iterator();
        pixels > MOST_PIXELS;
        oldest.remove()) {
      pixels -= oldest.next().pixels();
    }
  }

  private void paintAll(Outfit worn, List<Order> batch, int current) {
    Map<Order, Print> painted = new HashMap<>();
    for (Order order : batch) {
      if (edition.get() != current) {
        return;
      }
      painted.put(order, paint(worn, order));
    }
    Platform.runLater(
        () -> {
          if (edition.get() == current) {
            prints.putAll(painted);
            ordered.removeAll(painted.keySet());
            arrived.run();
          }
        });
  }

  private Print paint(Outfit worn, Order order) {
    Picture picture =
        order.spark()
            ? Sparkle.paint(painter.colour(worn.theme(), worn.game(), order.look()), order.width())
            : painter.sprite(
                worn.theme(),
                worn.game(),
                order.look(),
                order.shades(),
                order.width(),
                order.height(),
                worn.language());
    PixelBuffer<IntBuffer> pixels =
        new PixelBuffer<>(
            picture.width(),
            picture.height(),
            IntBuffer.wrap(picture.pixels()),
            PixelFormat.getIntArgbPreInstance());
    return new Print(new WritableImage(pixels), picture.bleed());
  }
}
