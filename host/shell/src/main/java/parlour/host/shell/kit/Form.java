package parlour.host.shell.kit;

import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.ColumnConstraints;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Priority;
import parlour.host.core.text.Message;

/** Named lines, with the names in one column and their values or controls in the next. */
public final class Form extends GridPane {
  private final Kit kit;

  /** A form whose column of names is this wide. */
  public Form(Kit kit, double namesWidth) {
    this.kit = kit;
    setHgap(Space.MEDIUM);
    setVgap(Space.SMALL);
    ColumnConstraints values = new ColumnConstraints(0, 0, Double.MAX_VALUE);
    values.setHgrow(Priority.ALWAYS);
    getColumnConstraints().addAll(new ColumnConstraints(namesWidth), values);
  }

  /** Adds a line. */
  public Form line(Message name, Node value) {
    Label label = kit.paragraph(name, "muted");
    label.setLabelFor(value);
    addRow(getRowCount(), label, value);
    return this;
  }
}
