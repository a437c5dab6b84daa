package parlour.host.shell.dialogs;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import javafx.geometry.Insets;
import javafx.geometry.Pos;
import javafx.scene.AccessibleRole;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import parlour.host.shell.controls.Layouts;
import parlour.host.shell.controls.Spacing;
import parlour.host.shell.focus.Focus;
import parlour.host.shell.focus.KeyboardScrolling;

/**
 * A dialog that lies over the screen, made by {@link DialogStack#titled}. Its body scrolls when the
 * window is small; its title and buttons stay.
 */
public final class ModalDialog {
  private static final double DEFAULT_WIDTH = 520;

  private final DialogStack stack;
  private final VBox body = Layouts.styled(Layouts.column(Spacing.MEDIUM), "dialog-body");
  private final FlowPane footer = Layouts.styled(Layouts.flow(), "dialog-footer");
  private final ScrollPane scroller = Layouts.scrolling(body);
  private final VBox panel;
  private final StackPane scrim;
  private final List<Runnable> closeActions = new ArrayList<>();
  private @Nullable Node firstFocus;

  ModalDialog(DialogStack stack, Label title, Function<Runnable, Button> closeButton) {
    this.stack = stack;
    HBox head = Layouts.row(Spacing.SMALL, Layouts.growing(title), closeButton.apply(this::close));

    footer.setAlignment(Pos.CENTER_RIGHT);
    Layouts.show(footer, false);
    panel = Layouts.column(0, Layouts.styled(head, "dialog-header"), scroller, footer);
    Layouts.styled(panel, "panel", "dialog").setMaxSize(DEFAULT_WIDTH, Region.USE_PREF_SIZE);
    panel.setMinSize(0, 0);
    panel.setAccessibleRole(AccessibleRole.DIALOG);
    panel.accessibleTextProperty().bind(title.textProperty());
    panel.addEventHandler(
        KeyEvent.KEY_PRESSED, event -> KeyboardScrolling.onPageKey(scroller, event));
    panel.addEventFilter(
        KeyEvent.KEY_PRESSED, event -> KeyboardScrolling.onArrowKey(scroller, event));
    scrim = Layouts.styled(new StackPane(panel), "scrim");
    scrim.setOnMousePressed(
        event -> {
          if (scrim.equals(event.getTarget()) && event.getClickCount() == 1) {
            close();
          }
        });
  }

  /** Adds to the body. */
  public ModalDialog with(Node... content) {
    body.getChildren().addAll(content);
    return this;
  }

  /** Sets the buttons, the main one last. That one has the focus unless another is named. */
  public ModalDialog buttons(Node... buttons) {
    footer.getChildren().setAll(buttons);
    Layouts.show(footer, true);
    firstFocus = firstFocus == null ? buttons[buttons.length - 1] : firstFocus;
    return this;
  }

  /** Names the control that has the focus at first. */
  public ModalDialog focusing(Node control) {
    firstFocus = control;
    return this;
  }

  /** Sets the greatest width. */
  public ModalDialog width(double width) {
    panel.setMaxWidth(width);
    return this;
  }

  /**
   * Aligns the dialog to the top, so that its upper controls keep still while its height changes.
   */
  public ModalDialog alignedToTop() {
    scrim.setAlignment(Pos.TOP_CENTER);
    scrim
        .heightProperty()
        .subscribe(
            height ->
                StackPane.setMargin(
                    panel,
                    new Insets(
                        Math.max(0, Math.floor((height.doubleValue() - 580) / 2)), 0, 0, 0)));
    return this;
  }

  /** Runs {@code action} when the dialog closes, however that comes about. */
  public ModalDialog whenClosed(Runnable action) {
    closeActions.add(action);
    return this;
  }

  /** Lays the dialog over the screen and any other dialogs. */
  public void show() {
    stack.open(this);
  }

  /** Takes the dialog away, and gives the focus back. */
  public void close() {
    if (stack.remove(this)) {
      closeActions.forEach(Runnable::run);
    }
  }

  /** An action that closes the dialog first, for its buttons. */
  public Runnable closeThen(Runnable action) {
    return () -> closeAndRun(action);
  }

  /** Closes the dialog and acts, unless Cancel or an earlier press has closed it already. */
  public void closeAndRun(Runnable action) {
    if (scrim.getParent() != null) {
      close();
      action.run();
    }
  }

  Region scrim() {
    return scrim;
  }

  Region panel() {
    return panel;
  }

  void takeFocus() {
    if (firstFocus != null && !firstFocus.isDisabled()) {
      firstFocus.requestFocus();
    } else {
      Focus.first(panel);
    }
  }

  /** The pane that scrolls the body. */
  public ScrollPane scroller() {
    return scroller;
  }
}
