package parlour.host.shell.dialogs;

import javafx.scene.control.Label;
import parlour.host.base.event.Notice;
import parlour.host.base.text.Message;
import parlour.host.shell.controls.ControlFactory;
import parlour.host.shell.controls.Layouts;
import parlour.host.shell.controls.LineIcon;
import parlour.host.shell.focus.KeyboardScrolling;
import parlour.host.shell.tasks.FxThread;

/** A place in a form where an error is shown. It takes no room while there is none. */
public final class FormErrorLabel {
  private final ControlFactory controls;
  private final Label label;

  public FormErrorLabel(ControlFactory controls) {
    this.controls = controls;
    label = Layouts.id("problem", controls.paragraph(Message.plain(""), "bad", "strong"));
    label.setGraphic(LineIcon.WARNING.node());
    clear();
  }

  /** The node to put in the form. */
  public Label view() {
    return label;
  }

  /** Shows why something could not be done. */
  public void show(Notice notice) {
    Layouts.show(controls.withText(label, notice.message()), true);
    FxThread.later(50, () -> KeyboardScrolling.reveal(label));
  }

  /** Takes the last problem away. */
  public void clear() {
    Layouts.show(label, false);
  }
}
