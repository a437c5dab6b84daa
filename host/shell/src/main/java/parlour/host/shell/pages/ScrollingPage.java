package parlour.host.shell.pages;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.ScrollPane;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import parlour.host.base.event.Registration;
import parlour.host.base.text.Message;
import parlour.host.shell.controls.ControlFactory;
import parlour.host.shell.controls.Layouts;
import parlour.host.shell.controls.LineIcon;
import parlour.host.shell.controls.Spacing;
import parlour.host.shell.focus.KeyboardScrolling;
import parlour.host.shell.navigation.AppScreen;
import parlour.host.shell.tasks.FxThread;

/** A screen that is one centred, scrolling column, and follows changes only while it is in view. */
public abstract class ScrollingPage implements AppScreen {

  protected final ControlFactory controls;
  protected final VBox column = Layouts.styled(Layouts.column(Spacing.MEDIUM), "page");
  protected final ScrollPane scroller;

  private final List<Registration> subscriptions = new ArrayList<>();

  protected ScrollingPage(ControlFactory controls) {

    this.controls = controls;
    StackPane middle = new StackPane(column);
    middle.setAlignment(Pos.TOP_CENTER);
    middle.setMinWidth(0);
    column.setMinWidth(0);
    scroller = Layouts.scrolling(middle);
    scroller.addEventHandler(
        KeyEvent.KEY_PRESSED, event -> KeyboardScrolling.onPageKey(scroller, event));
  }

  @Override
  public final Region view() {
    return scroller;
  }

  @Override
  public void hidden() {
    subscriptions.forEach(Registration::close);
    subscriptions.clear();
  }

  /** Runs {@code action} on the JavaFX thread after each change in a service, until hidden. */
  protected final void watch(Function<Runnable, Registration> service, Runnable action) {
    subscriptions.add(service.apply(FxThread.coalesced(action)));
  }

  /** Runs {@code action} after each change of a value, until hidden. */
  protected final void follow(ObservableValue<?> value, Runnable action) {
    subscriptions.add(value.subscribe((was, is) -> action.run())::unsubscribe);
  }

  /** A panel with a heading over its content. */
  protected final VBox panel(Message heading, Node... content) {
    VBox panel = Layouts.column(Spacing.MEDIUM, controls.label(heading, "heading"));
    panel.getChildren().addAll(content);
    return Layouts.styled(panel, "panel");
  }

  /** A panel for when there is nothing to show, which says what would change that. */
  protected final VBox emptyState(LineIcon icon, Message advice) {
    VBox panel =
        Layouts.column(
            Spacing.MEDIUM,
            Layouts.styled(icon.node(56), "accent"),
            controls.paragraph(advice, "muted", "centred"));
    return Layouts.styled(panel, "panel", "empty-state");
  }

  /** A card's height, made smaller in a low window so that the whole card can be seen at once. */
  protected final double fittedToView(double height) {
    double room = scroller.getHeight() - Spacing.LARGE;
    return room > 0 ? Math.min(height, room) : height;
  }
}
