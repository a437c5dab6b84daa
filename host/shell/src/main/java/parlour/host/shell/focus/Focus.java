package parlour.host.shell.focus;

import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.Toggle;
import org.jspecify.annotations.Nullable;

/** Moves the keyboard's focus within a part of the window. */
public final class Focus {
  private Focus() {}

  /** Focuses the first control under {@code root}; of a row of choices, the chosen one. */
  public static void first(Node root) {
    focusable(root).findFirst().map(Focus::selectedSibling).ifPresent(Node::requestFocus);
  }

  private static Node selectedSibling(Node stop) {
    return stop.getStyleClass().contains("chip")
        ? focusable(stop.getParent())
            .filter(chip -> chip instanceof Toggle choice && choice.isSelected())
            .findFirst()
            .orElse(stop)
        : stop;
  }

  /**
   * Runs a change that rebuilds the controls under {@code root}. If one of them had the focus, it
   * goes to the new control with the same id, or else to the one in the same place.
   */
  public static void keepDuring(Parent root, Runnable rebuild) {
    Node owner = root.getScene() == null ? null : root.getScene().getFocusOwner();
    int place = focusable(root).toList().indexOf(Objects.requireNonNullElse(owner, root));
    rebuild.run();
    if (owner != null && place >= 0 && !isWithin(owner, root)) {
      root.applyCss();
      List<Node> stops = focusable(root).toList();
      stops.stream()
          .filter(stop -> stop.getId() != null && stop.getId().equals(owner.getId()))
          .findFirst()
          .or(() -> stops.stream().limit(place + 1L).reduce((earlier, later) -> later))
          .ifPresent(Node::requestFocus);
    }
  }

  /** Whether a node is {@code root} or lies under it. */
  public static boolean isWithin(@Nullable Node node, Node root) {
    return node != null && (node.equals(root) || isWithin(node.getParent(), root));
  }

  /** Moves to the next or the previous control under {@code root}, round and round. */
  public static void step(Node root, int by) {
    List<Node> stops = focusable(root).toList();
    if (!stops.isEmpty()) {
      int at = stops.indexOf(Objects.requireNonNullElse(root.getScene().getFocusOwner(), root));
      stops.get(Math.floorMod(at + by, stops.size())).requestFocus();
    }
  }

  /** The controls under a node that can take the focus, in the order of the Tab key. */
  static Stream<Node> focusable(Node node) {
    if (!node.isVisible() || node.isDisabled()) {
      return Stream.empty();
    } else if (node.isFocusTraversable()) {
      return Stream.of(node);
    }
    return node instanceof Parent parent
        ? parent.getChildrenUnmodifiable().stream().flatMap(Focus::focusable)
        : Stream.empty();
  }
}
