package parlour.host.stage;

import javafx.beans.value.ObservableValue;
import javafx.geometry.Point2D;
import javafx.scene.Group;
import javafx.scene.layout.Region;
import javafx.scene.shape.Rectangle;
import javafx.scene.transform.Affine;
import parlour.api.Scene;

/**
 * The area that a board is drawn in, measured in device pixels. Its content is scaled so that one
 * of its units is one such pixel, and shifted so that its origin lies on one.
 */
final class BoardViewport {
  /** Left clear around the scene for its shadow, in the window's units. */
  private static final double MARGIN = 6;

  private final Region region;
  private final Affine toPixels = new Affine();
  private final ObservableValue<Number> renderScale;
  private final BoardZoom zoom = new BoardZoom();
  private final Rectangle clip = new Rectangle();
  private double scale = 1;
  private int width;
  private int height;

  /** Measures {@code region}, and tells {@code moved} when it should be measured again. */
  BoardViewport(Region region, Group content, Runnable moved) {
    this.region = region;
    this.renderScale =
        region
            .sceneProperty()
            .flatMap(scene -> scene.windowProperty())
            .flatMap(window -> window.renderScaleXProperty())
            .orElse(1);
    content.setManaged(false);
    content.getTransforms().add(toPixels);
    renderScale.addListener((value, was, is) -> moved.run());
    region.localToSceneTransformProperty().addListener((value, was, is) -> moved.run());
  }

  /** Measures the region, and tells whether its size has changed. */
  boolean measure() {
    double screen = renderScale.getValue().doubleValue();
    Point2D origin = region.localToScene(0, 0).multiply(screen);
    scale = Math.max(0.01, screen * Math.abs(region.getLocalToSceneTransform().getMxx()));
    double margin = Math.round(MARGIN * scale);
    double left = (Math.rint(origin.getX()) - origin.getX() + margin) / scale;
    double top = (Math.rint(origin.getY()) - origin.getY() + margin) / scale;
    if (toPixels.getMxx() != 1 / scale || toPixels.getTx() != left || toPixels.getTy() != top) {
      toPixels.setToTransform(1 / scale, 0, left, 0, 1 / scale, top);
    }
    int newWidth = (int) (region.getWidth() * scale - 2 * margin);
    int newHeight = (int) (region.getHeight() * scale - 2 * margin);
    boolean resized = newWidth != width || newHeight != height;
    width = newWidth;
    height = newHeight;
    zoom.setViewport(width, height, scale);
    clip.setWidth(region.getWidth());
    clip.setHeight(region.getHeight());
    return resized;
  }

  boolean isEmpty() {
    return width <= 0 || height <= 0;
  }

  /** Device pixels to one of the window's units. */
  double scale() {
    return scale;
  }

  BoardTransform transformFor(Scene scene) {
    return zoom.transformFor(scene);
  }

  BoardZoom zoom() {
    return zoom;
  }

  void setClipped(boolean clipped) {
    region.setClip(clipped ? clip : null);
  }

  /** A point of the region, in board units. */
  Point2D toBoard(Scene scene, double x, double y) {
    BoardTransform transform = transformFor(scene);
    return new Point2D(
        ((x - toPixels.getTx()) * scale - transform.left()) / transform.unit(),
        ((y - toPixels.getTy()) * scale - transform.top()) / transform.unit());
  }
}
