package parlour.host.shell.dialogs;

import java.util.List;
import java.util.stream.Stream;
import javafx.event.ActionEvent;
import javafx.geometry.Insets;
import javafx.geometry.Pos;
import javafx.scene.AccessibleAttribute;
import javafx.scene.Node;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import parlour.host.base.event.Notice;
import parlour.host.base.text.Message;
import parlour.host.base.text.MessageBundle;
import parlour.host.shell.appearance.UiAnimations;
import parlour.host.shell.controls.ControlFactory;
import parlour.host.shell.controls.Layouts;
import parlour.host.shell.controls.LineIcon;
import parlour.host.shell.controls.Spacing;
import parlour.host.shell.tasks.FxThread;

/** Short messages in a corner of the window, which leave by themselves and take no focus. */
public final class Toasts {
  private static final MessageBundle TEXTS = MessageBundle.beside(Toasts.class);
  private static final int MAX_TOASTS = 3;
  private static final double MAX_WIDTH = 480;
  private static final double TOP_MARGIN = 88;

  private final ControlFactory controls;
  private final UiAnimations animations;
  private final DialogStack dialogs;
  private final VBox layer = Layouts.column(Spacing.SMALL);

  public Toasts(ControlFactory controls, UiAnimations animations, DialogStack dialogs) {
    this.controls = controls;
    this.animations = animations;
    this.dialogs = dialogs;
    layer.setAlignment(Pos.TOP_RIGHT);
    layer.setFillWidth(false);
    layer.setPickOnBounds(false);
    layer.setPadding(new Insets(TOP_MARGIN, Spacing.LARGE, 0, Spacing.LARGE));
  }

  /** Confirms something that the player did. */
  public void confirm(Message message) {
    show(LineIcon.CHECK, message, 3, List.of());
  }

  /** Puts a short text on the clipboard, and confirms that. */
  public void copy(String text) {
    Clipboards.copy(text);
    confirm(TEXTS.message("copied", text));
  }

  /** Says something, and offers one thing to do about it. */
  public void offer(Message message, Message label, Runnable action) {
    show(LineIcon.INFO, message, 8, List.of(controls.button(label, action, "link")));
  }

  /** Tells of something that went wrong, with any details behind a link. */
  public void warn(Notice notice) {
    show(LineIcon.WARNING, notice.message(), 8, detailsLink(notice).toList());
  }

  /** The same, for longer, with a link that tries it again. */
  public void warn(Notice notice, Runnable retry) {
    Node link = Layouts.id("retry", controls.button(TEXTS.message("retry"), retry, "link"));
    show(
        LineIcon.WARNING,
        notice.message(),
        30,
        Stream.concat(Stream.of(link), detailsLink(notice)).toList());
  }

  /** The node that holds the toasts, to lie over the screen. */
  public Region layer() {
    return layer;
  }

  private Stream<Node> detailsLink(Notice notice) {
    return notice.details().isBlank() ? Stream.empty() : Stream.of(dialogs.detailsLink(notice));
  }

  private void show(LineIcon icon, Message message, double seconds, List<Node> links) {
    FxThread.assertCurrent();
    String words = message.toString();
    HBox toast = Layouts.row(Spacing.SMALL, icon.node(), controls.paragraph(message));
    Runnable dismiss = () -> layer.getChildren().remove(toast);
    toast.getChildren().addAll(links);
    toast
        .getChildren()
        .add(controls.iconButton(LineIcon.CLOSE, TEXTS.message("close"), dismiss, "quiet"));
    toast.addEventHandler(ActionEvent.ACTION, event -> dismiss.run());
    Layouts.styled(toast, "toast").setMaxWidth(MAX_WIDTH);
    toast.setUserData(words);
    layer.getChildren().removeIf(other -> words.equals(other.getUserData()));
    if (layer.getChildren().size() == MAX_TOASTS) {
      layer.getChildren().remove(0);
    }
    layer.getChildren().add(toast);
    animations.enter(toast, Spacing.LARGE, 0);
    toast.notifyAccessibleAttributeChanged(AccessibleAttribute.TEXT);
    dismissLater(toast, (long) (seconds * 1000) + 40L * words.length());
  }

  private void dismissLater(HBox toast, long millis) {
    FxThread.later(
        millis,
        () -> {
          if (toast.getParent() != null && (toast.isHover() || toast.isFocusWithin())) {
            dismissLater(toast, 2000);
          } else {
            layer.getChildren().remove(toast);
          }
        });
  }
}
