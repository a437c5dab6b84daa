package parlour.host.shell.plugins;

import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.VBox;
import parlour.host.base.text.Message;
import parlour.host.shell.controls.ControlFactory;
import parlour.host.shell.controls.Layouts;
import parlour.host.shell.controls.LineIcon;
import parlour.host.shell.controls.Spacing;

/** An invitation to drop files, with buttons for those who would rather choose them. */
public final class DropZone {
  private DropZone() {}

  /** The invitation. The whole window takes drops, so this only says so. */
  public static VBox of(
      ControlFactory controls, LineIcon icon, Message title, Message about, Node... buttons) {
    FlowPane choices = Layouts.flow(buttons);
    choices.setAlignment(Pos.CENTER);
    VBox zone =
        Layouts.column(
            Spacing.SMALL,
            Layouts.styled(icon.node(40), "accent"),
            controls.label(title, "heading"),
            controls.paragraph(about, "muted", "centred"));
    if (buttons.length > 0) {
      zone.getChildren().add(choices);
    }
    return Layouts.styled(zone, "panel", "drop-zone");
  }
}
