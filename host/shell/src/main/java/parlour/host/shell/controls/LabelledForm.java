package parlour.host.shell.controls;

import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.ColumnConstraints;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Priority;
import parlour.host.base.text.Message;

/** Named lines, with the names in one column and their values or controls in the next. */
public final class LabelledForm extends GridPane {
  private final ControlFactory controls;

  /** A form whose column of names is this wide. */
  public LabelledForm(ControlFactory controls, double namesWidth) {
    this.controls = controls;
    setHgap(Spacing.MEDIUM);
    setVgap(Spacing.SMALL);
    ColumnConstraints values = new ColumnConstraints(0, 0, Double.MAX_VALUE);
    values.setHgrow(Priority.ALWAYS);
    getColumnConstraints().addAll(new ColumnConstraints(namesWidth), values);
  }

  /** Adds a line. */
  public LabelledForm line(Message name, Node value) {
    Label label = controls.paragraph(name, "muted");
    label.setLabelFor(value);
    addRow(getRowCount(), label, value);
    return this;
  }
}
