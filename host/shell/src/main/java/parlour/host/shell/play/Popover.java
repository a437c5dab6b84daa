package parlour.host.shell.play;

import java.util.List;
import javafx.beans.property.Property;
import javafx.geometry.Bounds;
import javafx.geometry.Insets;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ScrollPane;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import parlour.host.base.text.Message;
import parlour.host.shell.appearance.UiAnimations;
import parlour.host.shell.controls.ControlFactory;
import parlour.host.shell.controls.Layouts;
import parlour.host.shell.controls.LineIcon;
import parlour.host.shell.controls.Spacing;
import parlour.host.shell.focus.Focus;

/** A small panel over the toolbar. Unlike a dialog it leaves the board in plain sight. */
final class Popover extends StackPane {
  /** How far it reaches past its anchor, and so off the board, if there is room. */
  private static final double OVERHANG = 200;

  private final ControlFactory controls;
  private final UiAnimations animations;
  private Runnable restoreFocus = () -> {};
  private final VBox items = Layouts.styled(Layouts.column(0), "items");
  private final ScrollPane scroller = Layouts.scrolling(items);
  private final StackPane panel = Layouts.styled(new StackPane(scroller), "panel", "popover");

  Popover(ControlFactory controls, UiAnimations animations) {
    this.controls = controls;
    this.animations = animations;

    panel.setMaxSize(USE_PREF_SIZE, USE_PREF_SIZE);
    panel.setMinHeight(0);
    getChildren().add(panel);
    setAlignment(Pos.BOTTOM_RIGHT);
    setVisible(false);
    setOnMousePressed(
        event -> {
          if (equals(event.getTarget())) {
            close();
          }
        });
    addEventFilter(KeyEvent.KEY_PRESSED, this::step);
  }

  /** Sets what takes the focus when the popover closes. */
  void setRestoreFocus(Runnable restoreFocus) {
    this.restoreFocus = restoreFocus;
  }

  /** A line to choose, which closes the popover. */
  Button item(String id, LineIcon icon, Message words, Runnable action) {
    Runnable chosen =
        () -> {
          close();
          action.run();
        };
    return Layouts.id(id, controls.button(icon, words, chosen, "quiet", "item"));
  }

  /** A line that turns something on or off. */
  Node switchItem(String id, Property<Boolean> value, Message name) {
    Node toggle = Layouts.id(id, controls.inputs().toggle(value, name));
    return Layouts.styled(
        Layouts.row(Spacing.MEDIUM, controls.label(name), Layouts.spacer(), toggle), "switched");
  }

  /** A line between groups. */
  Node separator() {
    return Layouts.styled(new Region(), "rule");
  }

  /** Opens over the right end of {@code anchor}. */
  void open(Region anchor, List<? extends Node> content) {
    items.getChildren().setAll(content);
    Bounds over = sceneToLocal(anchor.localToScene(anchor.getLayoutBounds()));
    setPadding(
        new Insets(
            Spacing.SMALL,
            Math.max(Spacing.SMALL, getWidth() - over.getMaxX() - OVERHANG),
            getHeight() - over.getMinY() + Spacing.SMALL,
            0));
    setVisible(true);
    applyCss();
    Focus.first(items);
    animations.enter(panel, 0, Spacing.SMALL);
  }

  /** Closes it, and tells whether it was open. */
  boolean close() {
    boolean open = isVisible();
    if (open) {
      restoreFocus.run();
      setVisible(false);
      items.getChildren().clear();
    }
    return open;
  }

  private void step(KeyEvent event) {
    if (event.getCode() == KeyCode.TAB || event.getCode().isArrowKey()) {
      boolean back =
          event.isShiftDown() || event.getCode() == KeyCode.UP || event.getCode() == KeyCode.LEFT;
      Focus.step(items, back ? -1 : 1);
      event.consume();
    }
  }
}
