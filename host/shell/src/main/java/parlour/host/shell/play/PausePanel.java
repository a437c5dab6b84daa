package parlour.host.shell.play;

import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.layout.VBox;
import parlour.host.shell.controls.ControlFactory;
import parlour.host.shell.controls.Layouts;
import parlour.host.shell.controls.LineIcon;
import parlour.host.shell.controls.Spacing;

/** Stands in the board's place while the clock is stopped. */
final class PausePanel extends VBox {
  private final Button resume;

  PausePanel(Seat seat) {
    super(Spacing.MEDIUM);
    ControlFactory factory = seat.kit();
    resume =
        factory.button(
            LineIcon.PLAY,
            Seat.TEXTS.message("resume"),
            () -> seat.table().pause(false),
            "primary");
    getChildren()
        .addAll(
            Layouts.styled(LineIcon.PAUSE.node(56), "accent"),
            factory.label(Seat.TEXTS.message("paused"), "title"),
            factory.paragraph(Seat.TEXTS.message("paused.why"), "muted", "centred"),
            Layouts.id("resume", resume));
    Layouts.id("paused", Layouts.styled(this, "panel", "over-board"))
        .setMaxSize(USE_PREF_SIZE, USE_PREF_SIZE);
    setVisible(false);
  }

  Node resumeButton() {
    return resume;
  }
}
