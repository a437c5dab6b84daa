package parlour.host.stage;

import java.util.HashMap;
import java.util.Map;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyBooleanWrapper;
import javafx.geometry.Point2D;
import javafx.scene.input.ScrollEvent;
import javafx.scene.input.ZoomEvent;
import javafx.scene.layout.Region;
import parlour.api.Box;
import parlour.api.Direction;
import parlour.api.Scene;
import parlour.api.Sprite;
import parlour.host.play.BoardChange;
import parlour.host.stage.animation.Boxes;
import parlour.host.stage.animation.SceneAnimator;

/** Zooms and pans a board whose sprites are small: by the wheel, a pinch, a drag or a command. */
public final class ZoomControls {
  private static final double STEP = 1.4;

  /** How far one notch of a wheel scrolls, in the window's units. */
  private static final double NOTCH = 40;

  private static final double KEY_PAN = 120;

  private final BoardViewport viewport;
  private final BoardZoom zoom;
  private final SceneAnimator animator;
  private final Runnable changed;
  private final ReadOnlyBooleanWrapper zoomable = new ReadOnlyBooleanWrapper();
  private final ReadOnlyBooleanWrapper zoomed = new ReadOnlyBooleanWrapper();

  ZoomControls(Region board, BoardViewport viewport, SceneAnimator animator, Runnable changed) {
    this.viewport = viewport;
    this.zoom = viewport.zoom();
    this.animator = animator;
    this.changed = changed;
    board.addEventHandler(ScrollEvent.SCROLL, this::scroll);
    board.addEventHandler(
        ZoomEvent.ZOOM, event -> zoomAt(event.getZoomFactor(), event.getX(), event.getY()));
  }

  /** Whether the board's sprites are small enough, when it fits, for zooming to be offered. */
  public ReadOnlyBooleanProperty zoomable() {
    return zoomable.getReadOnlyProperty();
  }

  /** Whether the board is larger than fits. */
  public ReadOnlyBooleanProperty zoomed() {
    return zoomed.getReadOnlyProperty();
  }

  /** Zooms in by a step. */
  public void zoomIn() {
    apply(() -> zoom.zoomBy(STEP));
  }

  /** Zooms out by a step. */
  public void zoomOut() {
    apply(() -> zoom.zoomBy(1 / STEP));
  }

  /** Shows the whole board. */
  public void zoomToFit() {
    apply(zoom::reset);
  }

  /** Moves the view a step. */
  public void pan(Direction direction) {
    panBy(-KEY_PAN * direction.columns(), -KEY_PAN * direction.rows());
  }

  /** Moves the board right and down, by the window's units. */
  void panBy(double right, double down) {
    apply(() -> zoom.panBy(right * viewport.scale(), down * viewport.scale()));
  }

  void reveal(Box box) {
    if (zoom.isZoomed()) {
      apply(() -> zoom.reveal(box));
    }
  }

  /**
   * Follows a change, and keeps in view the sprites that a move shifts, such as a walking player.
   */
  void follow(BoardChange change) {
    Scene before = animator.latest();
    Scene after = change.view().scene();
    zoom.setScene(after);
    if (change.cause() == BoardChange.Cause.DEAL) {
      zoom.reset();
    } else if (zoom.isZoomed()) {
      Map<String, Box> boxes = new HashMap<>();
      before.sprites().forEach(sprite -> boxes.put(sprite.key(), sprite.box()));
      after.sprites().stream()
          .filter(sprite -> !boxes.getOrDefault(sprite.key(), sprite.box()).equals(sprite.box()))
          .map(Sprite::box)
          .reduce(Boxes::union)
          .ifPresent(zoom::reveal);
    }
    update();
  }

  /** Publishes the zoom's state, and clips the board to its area while it is larger. */
  void update() {
    zoomable.set(zoom.isZoomable());
    zoomed.set(zoom.isZoomed());
    viewport.setClipped(zoom.isZoomed());
  }

  private void scroll(ScrollEvent event) {
    // One finger on a screen scrolls too, but it is playing.
    if (!zoom.isZoomable() || (event.isDirect() && event.getTouchCount() < 2)) {
      return;
    }
    if (event.isShortcutDown()) {
      zoomAt(Math.pow(STEP, event.getDeltaY() / NOTCH / 2), event.getX(), event.getY());
    } else {
      panBy(event.getDeltaX(), event.getDeltaY());
    }
    event.consume();
  }

  private void zoomAt(double multiple, double x, double y) {
    Point2D at = viewport.toBoard(animator.shown(), x, y);
    apply(() -> zoom.zoomBy(multiple, at.getX(), at.getY()));
  }

  private void apply(Runnable change) {
    change.run();
    update();
    changed.run();
  }
}
