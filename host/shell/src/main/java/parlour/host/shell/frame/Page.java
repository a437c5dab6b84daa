package parlour.host.shell.frame;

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
import parlour.host.core.event.Subscription;
import parlour.host.core.text.Message;
import parlour.host.shell.kit.Icon;
import parlour.host.shell.kit.Kit;
import parlour.host.shell.kit.Layout;
import parlour.host.shell.kit.Space;

/** A screen that is one centred, scrolling column, and follows changes only while it is in view. */
public abstract class Page implements Screen {
  protected final Shell shell;
  protected final Kit kit;
  protected final VBox column = Layout.styled(Layout.column(Space.MEDIUM), "page");
  protected final ScrollPane scroller;

  private final List<Subscription> subscriptions = new ArrayList<>();

  protected Page(Shell shell) {
    this.shell = shell;
    this.kit = shell.kit();
    StackPane middle = new StackPane(column);
    middle.setAlignment(Pos.TOP_CENTER);
    middle.setMinWidth(0);
    column.setMinWidth(0);
    scroller = Layout.scrolling(middle);
    scroller.addEventHandler(KeyEvent.KEY_PRESSED, event -> Scrolling.byKey(scroller, event));
  }

  @Override
  public final Region view() {
    return scroller;
  }

  @Override
  public void hidden() {
    subscriptions.forEach(Subscription::close);
    subscriptions.clear();
  }

  /** Runs {@code action} on the window's thread after each change in a service, until hidden. */
  protected final void watch(Function<Runnable, Subscription> service, Runnable action) {
    subscriptions.add(service.apply(Errands.onWindow(action)));
  }

  /** Runs {@code action} after each change of a value, until hidden. */
  protected final void follow(ObservableValue<?> value, Runnable action) {
    subscriptions.add(value.subscribe((was, is) -> action.run())::unsubscribe);
  }

  /** A panel with a heading over its content. */
  protected final VBox panel(Message heading, Node... content) {
    VBox panel = Layout.column(Space.MEDIUM, kit.label(heading, "heading"));
    panel.getChildren().addAll(content);
    return Layout.styled(panel, "panel");
  }

  /** A panel for when there is nothing to show, which says what would change that. */
  protected final VBox nothingYet(Icon icon, Message advice) {
    VBox panel =
        Layout.column(
            Space.MEDIUM,
            Layout.styled(icon.node(56), "accent"),
            kit.paragraph(advice, "muted", "centred"));
    return Layout.styled(panel, "panel", "nothing-yet");
  }
}
