package parlour.host.shell.pictures;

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
import parlour.host.shell.tasks.BackgroundTasks;
import parlour.host.shell.tasks.FxThread;

/**
 * A picture that fills whatever room it is given, painted in the background at exactly the device's
 * pixels. Until a new one is ready, the old one is stretched.
 */
public final class AsyncImagePane extends Region {
  private static final long RESIZE_PAUSE_MILLIS = 120;

  private final BackgroundTasks tasks;
  private final ObservableDoubleValue pixelScale;
  private final ImageView view = new ImageView();
  private final ReadOnlyBooleanWrapper painted = new ReadOnlyBooleanWrapper();
  private final InvalidationListener rescaled = scale -> requestLayout();
  private @Nullable ImageSource source;
  private @Nullable PaintRequest shown;
  private boolean busy;

  /** Paints a picture of a size in device pixels, away from the JavaFX thread. */
  @FunctionalInterface
  public interface ImageSource {
    /** The picture. */
    Picture paint(int width, int height);
  }

  private record PaintRequest(ImageSource source, int width, int height) {}

  public AsyncImagePane(BackgroundTasks tasks, ObservableDoubleValue pixelScale) {
    this.tasks = tasks;
    this.pixelScale = pixelScale;
    view.setManaged(false);
    getChildren().add(view);
    setMouseTransparent(true);
    pixelScale.addListener(new WeakInvalidationListener(rescaled));
  }

  /** Paints with this from now on. */
  public void paint(ImageSource source) {
    FxThread.assertCurrent();
    this.source = source;
    painted.set(false);
    requestPaint();
  }

  /** Gives the picture's memory back. */
  public void clear() {
    source = null;
    shown = null;
    view.setImage(null);
    painted.set(false);
  }

  /** Whether the latest source has been painted, or has failed. */
  public ReadOnlyBooleanProperty painted() {
    return painted.getReadOnlyProperty();
  }

  @Override
  protected void layoutChildren() {
    view.setFitWidth(getWidth());
    view.setFitHeight(getHeight());
    requestPaint();
  }

  private @Nullable PaintRequest wanted() {
    int width = (int) Math.round(getWidth() * pixelScale.get());
    int height = (int) Math.round(getHeight() * pixelScale.get());
    return source == null || width < 1 || height < 1
        ? null
        : new PaintRequest(source, width, height);
  }

  private void requestPaint() {
    PaintRequest request = wanted();
    if (busy || request == null || request.equals(shown)) {
      return;
    }
    busy = true;
    if (shown == null || !shown.source.equals(request.source)) {
      fetch(request);
      return;
    }
    // While the window is being dragged to a new size, most sizes are not worth painting.
    FxThread.later(
        RESIZE_PAUSE_MILLIS,
        () -> {
          if (request.equals(wanted())) {
            fetch(request);
          } else {
            busy = false;
            requestPaint();
          }
        });
  }

  private void fetch(PaintRequest request) {
    tasks.run(
        () -> request.source.paint(request.width, request.height),
        picture -> deliver(request, image(picture)),
        // Whoever opens the game is told what is wrong with it; a card just goes without.
        failure -> deliver(request, null));
  }

  private void deliver(PaintRequest request, @Nullable Image image) {
    busy = false;
    if (request.source.equals(source)) {
      shown = request;
      view.setImage(image);
      painted.set(true);
    }
    requestPaint();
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
