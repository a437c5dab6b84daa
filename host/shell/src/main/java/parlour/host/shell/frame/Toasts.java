package parlour.host.shell.frame;

import java.util.List;
import javafx.event.ActionEvent;
import javafx.geometry.Insets;
import javafx.geometry.Pos;
import javafx.scene.AccessibleAttribute;
import javafx.scene.Node;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import parlour.host.core.event.Notice;
import parlour.host.core.text.Message;
import parlour.host.core.text.Phrasebook;
import parlour.host.shell.kit.Icon;
import parlour.host.shell.kit.Kit;
import parlour.host.shell.kit.Layout;
import parlour.host.shell.kit.Space;

/** Short messages in a corner of the window, which leave by themselves and take no focus. */
public final class Toasts {
  private static final Phrasebook TEXTS = Phrasebook.beside(Toasts.class);
  private static final int MOST = 3;
  private static final double WIDEST = 480;
  private static final double UNDER_THE_BAR = 88;

  private final Kit kit;
  private final Motion motion;
  private final Cards cards;
  private final VBox layer = Layout.column(Space.SMALL);

  public Toasts(Kit kit, Motion motion, Cards cards) {
    this.kit = kit;
    this.motion = motion;
    this.cards = cards;
    layer.setAlignment(Pos.TOP_RIGHT);
    layer.setFillWidth(false);
    layer.setPickOnBounds(false);
    layer.setPadding(new Insets(UNDER_THE_BAR, Space.LARGE, 0, Space.LARGE));
  }

  /** Confirms something that the player did. */
  public void say(Message message) {
    show(Icon.CHECK, message, 3, List.of());
  }

  /** Says something, and offers one thing to do about it. */
  public void offer(Message message, Message label, Runnable action) {
    show(Icon.INFO, message, 8, List.of(kit.button(label, action, "link")));
  }

  /** Tells of something that went wrong, with any details behind a link. */
  public void warn(Notice notice) {
    Node details = cards.detailsLink(notice);
    show(
        Icon.WARNING,
        notice.message(),
        8,
        notice.details().isBlank() ? List.of() : List.of(details));
  }

  Region layer() {
    return layer;
  }

  private void show(Icon icon, Message message, double seconds, List<Node> links) {
    String words = message.toString();
    HBox toast = Layout.row(Space.SMALL, icon.node(), kit.paragraph(message));
    Runnable dismiss = () -> layer.getChildren().remove(toast);
    toast.getChildren().addAll(links);
    toast.getChildren().add(kit.iconButton(Icon.CLOSE, TEXTS.message("close"), dismiss, "quiet"));
    toast.addEventHandler(ActionEvent.ACTION, event -> dismiss.run());
    Layout.styled(toast, "toast").setMaxWidth(WIDEST);
    toast.setUserData(words);
    layer.getChildren().removeIf(other -> words.equals(other.getUserData()));
    if (layer.getChildren().size() == MOST) {
      layer.getChildren().remove(0);
    }
    layer.getChildren().add(toast);
    motion.enter(toast, Space.LARGE, 0);
    toast.notifyAccessibleAttributeChanged(AccessibleAttribute.TEXT);
    dismissLater(toast, (long) (seconds * 1000) + 40L * words.length());
  }

  private void dismissLater(HBox toast, long millis) {
    Errands.later(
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
