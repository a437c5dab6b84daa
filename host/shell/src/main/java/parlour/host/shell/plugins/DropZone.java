package parlour.host.shell.plugins;

import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.VBox;
import parlour.host.core.text.Message;
import parlour.host.shell.kit.Icon;
import parlour.host.shell.kit.Kit;
import parlour.host.shell.kit.Layout;
import parlour.host.shell.kit.Space;

/** An invitation to drop files, with buttons for those who would rather choose them. */
public final class DropZone {
  private DropZone() {}

  /** The invitation. The whole window takes drops, so this only says so. */
  public static VBox of(Kit kit, Icon icon, Message title, Message about, Node... buttons) {
    FlowPane choices = Layout.flow(buttons);
    choices.setAlignment(Pos.CENTER);
    VBox zone =
        Layout.column(
            Space.SMALL,
            Layout.styled(icon.node(40), "accent"),
            kit.label(title, "heading"),
            kit.paragraph(about, "muted", "centred"));
    if (buttons.length > 0) {
      zone.getChildren().add(choices);
    }
    return Layout.styled(zone, "panel", "drop-zone");
  }
}
