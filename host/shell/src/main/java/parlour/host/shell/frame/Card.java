package parlour.host.shell.frame;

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
import parlour.host.shell.kit.Layout;
import parlour.host.shell.kit.Space;

/**
 * A question or a sheet that lies over the screen, made by {@link Cards#titled}. Its body scrolls
 * when the window is small; its title and buttons stay.
 */
public final class Card {
  private static final double USUAL_WIDTH = 520;

  private final Cards cards;
  private final VBox body = Layout.styled(Layout.column(Space.MEDIUM), "card-body");
  private final FlowPane foot = Layout.styled(Layout.flow(), "card-foot");
  private final VBox panel;
  private final StackPane scrim;
  private final List<Runnable> afterwards = new ArrayList<>();
  private @Nullable Node firstFocus;

  Card(Cards cards, Label title, Function<Runnable, Button> closeButton) {
    this.cards = cards;
    HBox head = Layout.row(Space.SMALL, Layout.growing(title), closeButton.apply(this::close));
    ScrollPane scroller = Layout.scrolling(body);
    foot.setAlignment(Pos.CENTER_RIGHT);
    Layout.show(foot, false);
    panel = Layout.column(0, Layout.styled(head, "card-head"), scroller, foot);
    Layout.styled(panel, "panel", "card").setMaxSize(USUAL_WIDTH, Region.USE_PREF_SIZE);
    panel.setMinSize(0, 0);
    panel.setAccessibleRole(AccessibleRole.DIALOG);
    panel.accessibleTextProperty().bind(title.textProperty());
    panel.addEventHandler(KeyEvent.KEY_PRESSED, event -> Scrolling.byKey(scroller, event));
    panel.addEventFilter(KeyEvent.KEY_PRESSED, event -> Scrolling.throughText(scroller, event));
    scrim = Layout.styled(new StackPane(panel), "scrim");
    scrim.setOnMousePressed(
        event -> {
          if (scrim.equals(event.getTarget()) && event.getClickCount() == 1) {
            close();
          }
        });
  }

  /** Adds to the body. */
  public Card with(Node... content) {
    body.getChildren().addAll(content);
    return this;
  }

  /** Sets the buttons, the main one last. That one has the focus unless another is named. */
  public Card buttons(Node... buttons) {
    foot.getChildren().setAll(buttons);
    Layout.show(foot, true);
    firstFocus = firstFocus == null ? buttons[buttons.length - 1] : firstFocus;
    return this;
  }

  /** Names the control that has the focus at first. */
  public Card focusing(Node control) {
    firstFocus = control;
    return this;
  }

  /** Sets the greatest width. */
  public Card width(double width) {
    panel.setMaxWidth(width);
    return this;
  }

  /**
   * Hangs the card from the top, so that its upper controls keep still while its height changes.
   */
  public Card hanging() {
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

  /** Runs {@code action} when the card closes, however that comes about. */
  public Card whenClosed(Runnable action) {
    afterwards.add(action);
    return this;
  }

  /** Lays the card over the screen and any other cards. */
  public void show() {
    cards.open(this);
  }

  /** Takes the card away, and gives the focus back. */
  public void close() {
    if (cards.remove(this)) {
      afterwards.forEach(Runnable::run);
    }
  }

  /** An action that closes the card first, for its buttons. */
  public Runnable closeThen(Runnable action) {
    return () -> leadTo(action);
  }

  /** Closes the card and acts, unless Cancel or an earlier press has closed it already. */
  public void leadTo(Runnable action) {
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
}
