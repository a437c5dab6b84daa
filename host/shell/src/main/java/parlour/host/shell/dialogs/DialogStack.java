package parlour.host.shell.dialogs;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyBooleanWrapper;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import org.jspecify.annotations.Nullable;
import parlour.host.base.event.Notice;
import parlour.host.base.text.Message;
import parlour.host.base.text.MessageBundle;
import parlour.host.shell.appearance.UiAnimations;
import parlour.host.shell.controls.ControlFactory;
import parlour.host.shell.controls.LineIcon;
import parlour.host.shell.controls.Spacing;
import parlour.host.shell.focus.Focus;
import parlour.host.shell.tasks.FxThread;

/**
 * The dialogs that lie over the screen, in place of system dialogs. The top one holds the focus.
 *
 * <pre>{@code
 * ModalDialog dialog = dialogs.titled(question);
 * dialog.with(controls.paragraph(why)).buttons(dialogs.cancel(dialog), confirm).show();
 * }</pre>
 */
public final class DialogStack {
  private static final MessageBundle TEXTS = MessageBundle.beside(DialogStack.class);

  private final ControlFactory controls;
  private final UiAnimations animations;
  private final StackPane layer = new StackPane();
  private final List<OpenDialog> open = new ArrayList<>();
  private final ReadOnlyBooleanWrapper showing = new ReadOnlyBooleanWrapper();

  private record OpenDialog(ModalDialog dialog, @Nullable Node focusBefore) {}

  public DialogStack(ControlFactory controls, UiAnimations animations) {
    this.controls = controls;
    this.animations = animations;
    layer.visibleProperty().bind(showing);
    layer.addEventFilter(KeyEvent.KEY_PRESSED, this::cycleFocus);
  }

  /** An empty dialog, not yet shown. */
  public ModalDialog titled(Message title) {
    return new ModalDialog(
        this,
        controls.paragraph(title, "title"),
        close -> controls.iconButton(LineIcon.CLOSE, TEXTS.message("close"), close, "quiet"));
  }

  /** A button that closes a dialog and does nothing else. */
  public Button cancel(ModalDialog dialog) {
    return controls.button(TEXTS.message("cancel"), dialog::close);
  }

  /** A link to a notice's details. */
  public Button detailsLink(Notice notice) {
    return controls.button(TEXTS.message("details"), () -> showDetails(notice), "link");
  }

  /** Shows a notice in full, with its details ready to copy. */
  public void showDetails(Notice notice) {
    ModalDialog dialog =
        titled(TEXTS.message("details")).width(760).with(controls.paragraph(notice.message()));
    dialog.with(
        controls.paragraph(Message.plain(notice.details().replace("\t", "  ")), "mono", "well"));
    Runnable copy = () -> Clipboards.copy(notice.message() + "\n" + notice.details());
    dialog
        .buttons(controls.button(LineIcon.COPY, TEXTS.message("copy"), dialog.closeThen(copy)))
        .show();
  }

  /** Whether any dialog is open, in which case a game's clock should stop. */
  public ReadOnlyBooleanProperty showing() {
    return showing.getReadOnlyProperty();
  }

  /** Closes the top dialog, if there is one. */
  public void closeTop() {
    top().ifPresent(ModalDialog::close);
  }

  /** Closes every dialog. */
  public void closeAll() {
    List.copyOf(open).forEach(each -> each.dialog().close());
  }

  /** The node that holds the dialogs, to lie over the screen. */
  public Region layer() {
    return layer;
  }

  void open(ModalDialog dialog) {
    FxThread.assertCurrent();
    open.add(0, new OpenDialog(dialog, layer.getScene().getFocusOwner()));
    layer.getChildren().add(dialog.scrim());
    showing.set(true);
    // Scrolling content joins the scene only with its skin, and cannot take the focus before.
    dialog.scrim().applyCss();
    dialog.takeFocus();
    animations.enter(dialog.panel(), 0, Spacing.MEDIUM);
  }

  boolean remove(ModalDialog dialog) {
    int depth = open.stream().map(OpenDialog::dialog).toList().indexOf(dialog);
    if (depth < 0) {
      return false;
    }
    Node before = open.remove(depth).focusBefore();
    layer.getChildren().remove(dialog.scrim());
    if (depth > 0) {
      // The dialog above took the focus from this one, so it must give it to where this one would.
      open.set(depth - 1, new OpenDialog(open.get(depth - 1).dialog(), before));
    } else if (before != null) {
      before.requestFocus();
    }
    showing.set(!open.isEmpty());
    return true;
  }

  /** Brings the focus back if it has left the top dialog. */
  public void trapFocus(@Nullable Node was, @Nullable Node is) {
    top()
        .filter(dialog -> !Focus.isWithin(is, dialog.panel()))
        .ifPresent(
            dialog -> {
              if (was != null && Focus.isWithin(was, dialog.panel()) && !was.isDisabled()) {
                was.requestFocus();
              }
              if (!Focus.isWithin(layer.getScene().getFocusOwner(), dialog.panel())) {
                dialog.takeFocus();
              }
            });
  }

  /** The panel of the top dialog. */
  public Optional<Node> topPanel() {
    return top().map(ModalDialog::panel);
  }

  private Optional<ModalDialog> top() {
    return open.stream().findFirst().map(OpenDialog::dialog);
  }

  private void cycleFocus(KeyEvent event) {
    if (event.getCode() == KeyCode.TAB) {
      top().ifPresent(dialog -> Focus.step(dialog.panel(), event.isShiftDown() ? -1 : 1));
      event.consume();
    }
  }
}
