package parlour.host.shell.pages;

import java.util.List;
import javafx.beans.InvalidationListener;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.Pane;
import parlour.host.shell.tasks.FxThread;

/**
 * Tells the {@link LazyCell}s in some panes whether they are in view, so that 200 cost no more than
 * 12.
 */
public final class ViewportTracker {
  private final ScrollPane scroller;
  private final List<Pane> panes;
  private final Runnable request = FxThread.coalesced(this::update);
  private Runnable afterUpdate = () -> {};

  /** Follows the children of {@code panes}, which lie in {@code scroller}. */
  public ViewportTracker(ScrollPane scroller, Pane... panes) {
    this.scroller = scroller;
    this.panes = List.of(panes);
    InvalidationListener changed = any -> request.run();
    scroller.vvalueProperty().subscribe((was, is) -> request.run());
    scroller.heightProperty().subscribe((was, is) -> request.run());
    scroller.sceneProperty().subscribe((was, is) -> request.run());
    for (Pane pane : panes) {
      pane.layoutBoundsProperty().subscribe((was, is) -> request.run());
      pane.getChildren().addListener(changed);
    }
  }

  /** Sets what runs after each update. */
  public void setAfterUpdate(Runnable afterUpdate) {
    this.afterUpdate = afterUpdate;
  }

  private void update() {
    if (scroller.getScene() == null || scroller.getHeight() == 0) {
      return;
    }
    scroller.getScene().getRoot().applyCss();
    scroller.getScene().getRoot().layout();
    for (Pane pane : panes) {
      for (Node child : pane.getChildren()) {
        if (child instanceof LazyCell cell) {
          Bounds box = scroller.sceneToLocal(cell.localToScene(cell.getLayoutBounds()));
          double distance = Math.max(-box.getMaxY(), box.getMinY() - scroller.getHeight());
          if (distance < box.getHeight()) {
            cell.ensureBuilt();
          }
          cell.setInView(distance < 0);
        }
      }
    }
    afterUpdate.run();
  }
}
