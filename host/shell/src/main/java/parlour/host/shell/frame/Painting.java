package parlour.host.shell.frame;

import java.nio.IntBuffer;
import javafx.beans.InvalidationListener;
import javafx.beans.WeakInvalidationListener;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyBooleanWrapper;
import javafx.beans.value.ObservableDoubleValue;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import javafx.scene.image.PixelBuffer;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;
import parlour.host.art.Picture;

/**
 * A picture that fills whatever room it is given, painted in the background at exactly the device's
 * pixels. Until a new one is ready, the old one is stretched.
 */
public final class Painting extends Region {
  private static final long RESIZE_PAUSE_MILLIS = 120;

  private final Errands errands;
  private final ObservableDoubleValue pixelScale;
  private final ImageView view = new ImageView();
  private final ReadOnlyBooleanWrapper painted = new ReadOnlyBooleanWrapper();
  private final InvalidationListener rescaled = scale -> requestLayout();
  private @Nullable Brush brush;
  private @Nullable Order shown;
  private boolean busy;

  /** Paints a picture of a size in device pixels, away from the window's thread. */
  @FunctionalInterface
  public interface Brush {
    /** The picture. */
    Picture paint(int width, int height);
  }

  private record Order(Brush brush, int width, int height) {}

  public Painting(Errands errands, ObservableDoubleValue pixelScale) {
    this.errands = errands;
    this.pixelScale = pixelScale;
    view.setManaged(false);
    getChildren().add(view);
    setMouseTransparent(true);
    pixelScale.addListener(new WeakInvalidationListener(rescaled));
  }

  /** Paints with this from now on. */
  public void paint(Brush brush) {
    this.brush = brush;
    painted.set(false);
    order();
  }

  /** Gives the picture's memory back. */
  public void clear() {
    brush = null;
    shown = null;
    view.setImage(null);
    painted.set(false);
  }

  /** Whether the latest brush has had its turn. */
  public ReadOnlyBooleanProperty painted() {
    return painted.getReadOnlyProperty();
  }

  @Override
  protected void layoutChildren() {
    view.setFitWidth(getWidth());
    view.setFitHeight(getHeight());
    order();
  }

  private @Nullable Order wanted() {
    int width = (int) Math.round(getWidth() * pixelScale.get());
    int height = (int) Math.round(getHeight() * pixelScale.get());
    return brush == null || width < 1 || height < 1 ? null : new Order(brush, width, height);
  }

  private void order() {
    Order order = wanted();
    if (busy || order == null || order.equals(shown)) {
      return;
    }
    busy = true;
    if (shown == null || !shown.brush.equals(order.brush)) {
      fetch(order);
      return;
    }
    // While the window is being dragged to a new size, most sizes are not worth painting.
    Errands.later(
        RESIZE_PAUSE_MILLIS,
        () -> {
          if (order.equals(wanted())) {
            fetch(order);
          } else {
            busy = false;
            order();
          }
        });
  }

  private void fetch(Order order) {
    errands.run(
        () -> order.brush.paint(order.width, order.height),
        picture -> deliver(order, image(picture)),
        // Whoever opens the game is told what is wrong with it; a card just goes without.
        failure -> deliver(order, null));
  }

  private void deliver(Order order, @Nullable Image image) {
    busy = false;
    if (order.brush.equals(brush)) {
      shown = order;
      view.setImage(image);
      painted.set(true);
    }
    order();
  }

  private static Image image(Picture picture) {
    return new WritableImage(
        new PixelBuffer<>(
            picture.width(),
            picture.height(),
            IntBuffer.wrap(picture.pixels()),
            PixelFormat.getIntArgbPreInstance()));
  }
}
