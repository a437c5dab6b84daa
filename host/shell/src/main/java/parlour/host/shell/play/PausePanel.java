package parlour.host.shell.play;

import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.layout.VBox;
import parlour.host.base.text.MessageBundle;
import parlour.host.play.GameSession;
import parlour.host.shell.controls.ControlFactory;
import parlour.host.shell.controls.Layouts;
import parlour.host.shell.controls.LineIcon;
import parlour.host.shell.controls.Spacing;

/** Stands in the board's place while the clock is stopped. */
final class PausePanel extends VBox {
  private static final MessageBundle TEXTS = MessageBundle.beside(PausePanel.class);

  private final Button resume;

  PausePanel(ControlFactory controls, GameSession session) {
    super(Spacing.MEDIUM);

    resume =
        controls.button(
            LineIcon.PLAY, TEXTS.message("resume"), () -> session.pause(false), "primary");
    getChildren()
        .addAll(
            Layouts.styled(LineIcon.PAUSE.node(56), "accent"),
            controls.label(TEXTS.message("paused"), "title"),
            controls.paragraph(TEXTS.message("paused.why"), "muted", "centred"),
            Layouts.id("resume", resume));
    Layouts.id("paused", Layouts.styled(this, "panel", "over-board"))
        .setMaxSize(USE_PREF_SIZE, USE_PREF_SIZE);
    setVisible(false);
  }

  Node resumeButton() {
    return resume;
  }
}
