package parlour.host.shell.table;

import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.layout.VBox;
import parlour.host.shell.kit.Icon;
import parlour.host.shell.kit.Kit;
import parlour.host.shell.kit.Layout;
import parlour.host.shell.kit.Space;

/** Stands in the board's place while the clock is stopped. */
final class PauseCover extends VBox {
  private final Button resume;

  PauseCover(Seat seat) {
    super(Space.MEDIUM);
    Kit kit = seat.kit();
    resume =
        kit.button(
            Icon.PLAY, Seat.TEXTS.message("resume"), () -> seat.table().pause(false), "primary");
    getChildren()
        .addAll(
            Layout.styled(Icon.PAUSE.node(56), "accent"),
            kit.label(Seat.TEXTS.message("paused"), "title"),
            kit.paragraph(Seat.TEXTS.message("paused.why"), "muted", "centred"),
            Layout.id("resume", resume));
    Layout.id("paused", Layout.styled(this, "panel", "over-board"))
        .setMaxSize(USE_PREF_SIZE, USE_PREF_SIZE);
    setVisible(false);
  }

  Node resumeButton() {
    return resume;
  }
}
