package parlour.host.shell.focus;

import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.ScrollPane;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import parlour.host.shell.controls.Spacing;

/** Scrolls for those who have no mouse wheel. */
public final class KeyboardScrolling {
  private static final double LINE = 48;

  private KeyboardScrolling() {}

  /** Scrolls just far enough to show a node, with some room around it. */
  public static void reveal(Node node) {
    for (Parent above = node.getParent(); above != null; above = above.getParent()) {
      if (above instanceof ScrollPane pane && Focus.isWithin(node, pane.getContent())) {
        Bounds box = pane.sceneToLocal(node.localToScene(node.getLayoutBounds()));
        double under = box.getMaxY() + Spacing.LARGE - pane.getHeight();
        double over = box.getMinY() - Spacing.LARGE;
        scrollBy(pane, over < 0 ? over : Math.min(over, Math.max(0, under)));
      }
    }
  }

  /** Turns the page keys into scrolling. */
  public static void onPageKey(ScrollPane pane, KeyEvent event) {
    if (event.getCode() == KeyCode.PAGE_DOWN || event.getCode() == KeyCode.PAGE_UP) {
      scrollBy(pane, (event.getCode() == KeyCode.PAGE_UP ? -1 : 1) * (pane.getHeight() - LINE));
      event.consume();
    }
  }

  /** Turns the up and down arrows into scrolling, where there is no control for them to go to. */
  public static void onArrowKey(ScrollPane pane, KeyEvent event) {
    boolean arrow = event.getCode() == KeyCode.DOWN || event.getCode() == KeyCode.UP;
    if (arrow && Focus.focusable(pane.getContent()).findAny().isEmpty()) {
      scrollBy(pane, event.getCode() == KeyCode.UP ? -LINE : LINE);
      event.consume();
    }
  }

  private static void scrollBy(ScrollPane pane, double pixels) {
    double hidden = pane.getContent().getLayoutBounds().getHeight() - pane.getHeight();
    if (hidden > 0) {
      pane.setVvalue(Math.max(0, Math.min(1, pane.getVvalue() + pixels / hidden)));
    }
  }
}
