package parlour.host.shell.frame;

import javafx.scene.control.Label;
import parlour.host.core.event.Notice;
import parlour.host.core.text.Message;
import parlour.host.shell.kit.Icon;
import parlour.host.shell.kit.Kit;
import parlour.host.shell.kit.Layout;

/** A place in a form where a refusal is shown. It takes no room while there is none. */
public final class Problem {
  private final Kit kit;
  private final Label label;

  public Problem(Kit kit) {
    this.kit = kit;
    label = Layout.id("problem", kit.paragraph(Message.plain(""), "bad", "strong"));
    label.setGraphic(Icon.WARNING.node());
    clear();
  }

  /** The node to put in the form. */
  public Label view() {
    return label;
  }

  /** Shows why something could not be done. */
  public void show(Notice notice) {
    Layout.show(kit.worded(label, notice.message()), true);
    Errands.later(50, () -> Scrolling.reveal(label));
  }

  /** Takes the last problem away. */
  public void clear() {
    Layout.show(label, false);
  }
}
