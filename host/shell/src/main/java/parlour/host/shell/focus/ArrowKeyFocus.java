package parlour.host.shell.focus;

import java.util.Comparator;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.event.EventHandler;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.ScrollPane;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;

/**
 * Moves the focus from a button to the nearest control in an arrow's direction. JavaFX's own way
 * ignores the arrows on a toggle, and jumps over rows that are not straight above or below.
 */
public final class ArrowKeyFocus {
  /** What a step aside costs, compared with a step ahead: rows are kept to, columns less so. */
  private static final double OFF_THE_ROW = 8;

  private static final double OFF_THE_COLUMN = 0.25;

  private final Supplier<Node> scope;
  private final EventHandler<KeyEvent> filter = this::pressed;

  /** {@code scope} gives the part of the window that the focus must stay in. */
  public ArrowKeyFocus(Supplier<Node> reach) {
    this.scope = reach;
  }

  /** Listens on the focused button itself, so that whatever lies around it hears a key first. */
  public void install(Scene scene) {
    scene
        .focusOwnerProperty()
        .addListener(
            (owner, was, is) -> {
              if (was != null) {
                was.removeEventFilter(KeyEvent.KEY_PRESSED, filter);
              }
              if (is instanceof ButtonBase) {
                is.addEventFilter(KeyEvent.KEY_PRESSED, filter);
              }
            });
  }

  private void pressed(KeyEvent event) {
    boolean bare = !event.isShortcutDown() && !event.isAltDown() && !event.isShiftDown();
    if (bare && event.getCode().isArrowKey() && !event.isConsumed()) {
      Node from = (Node) event.getSource();
      // What is scrolled out of sight comes before the bar that it has slid under.
      Stream.concat(scrolledWith(from).stream(), Stream.of(scope.get()))
          .flatMap(root -> nearest(root, from, event.getCode()).stream())
          .findFirst()
          .ifPresent(Node::requestFocus);
      event.consume();
    }
  }

  private static Optional<Node> scrolledWith(Node node) {
    return Stream.iterate(node, Objects::nonNull, Node::getParent)
        .filter(ScrollPane.class::isInstance)
        .findFirst()
        .map(pane -> ((ScrollPane) pane).getContent());
  }

  private static Optional<Node> nearest(Node root, Node from, KeyCode arrow) {
    Bounds here = sceneBounds(from);
    return Focus.focusable(root)
        .filter(stop -> ahead(here, sceneBounds(stop), arrow) >= 0)
        .min(Comparator.comparingDouble(stop -> cost(here, sceneBounds(stop), arrow)));
  }

  private static double cost(Bounds from, Bounds to, KeyCode arrow) {
    double aside =
        switch (arrow) {
          case UP, KP_UP, DOWN, KP_DOWN ->
              OFF_THE_COLUMN * gap(from, to, KeyCode.LEFT, KeyCode.RIGHT);
          default -> OFF_THE_ROW * gap(from, to, KeyCode.UP, KeyCode.DOWN);
        };
    return ahead(from, to, arrow) + aside;
  }

  private static double gap(Bounds from, Bounds to, KeyCode oneWay, KeyCode otherWay) {
    return Math.max(0, Math.max(ahead(from, to, oneWay), ahead(from, to, otherWay)));
  }

  /** The room between two boxes, which is negative unless the second lies wholly that way. */
  private static double ahead(Bounds from, Bounds to, KeyCode arrow) {
    return Math.round(
        switch (arrow) {
          case UP, KP_UP -> from.getMinY() - to.getMaxY();
          case DOWN, KP_DOWN -> to.getMinY() - from.getMaxY();
          case LEFT, KP_LEFT -> from.getMinX() - to.getMaxX();
          default -> to.getMinX() - from.getMaxX();
        });
  }

  private static Bounds sceneBounds(Node node) {
    return node.localToScene(node.getLayoutBounds());
  }
}
