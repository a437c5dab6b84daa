package parlour.host.shell.table;

import java.util.OptionalLong;
import javafx.css.PseudoClass;
import javafx.geometry.Pos;
import javafx.scene.AccessibleRole;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import parlour.api.Counter;
import parlour.host.core.text.Message;
import parlour.host.shell.frame.Shell;
import parlour.host.shell.kit.Figures;
import parlour.host.shell.kit.Han;
import parlour.host.shell.kit.Icon;
import parlour.host.shell.kit.Layout;
import parlour.host.shell.kit.Space;
import parlour.host.stage.Outfit;

/** One figure above the board: its name, its value, and for a goal how far there is to go. */
final class Figure extends HBox {
  private static final PseudoClass MET = PseudoClass.getPseudoClass("met");
  private static final double TOKEN = 32;

  private final Token token;
  private final Label name = Layout.styled(Han.able(new Label()), "caption", "muted");
  private final Label value = Layout.styled(new Label(), "value");
  private final Label target = Layout.styled(new Label(), "caption", "muted", "target");
  private final Node tick = Layout.styled(Icon.CHECK.node(16), "good");
  private OptionalLong goal = OptionalLong.empty();
  private long shown;
  private long to;

  Figure(Shell shell, String id) {
    token = new Token(shell, TOKEN);
    HBox amount = Layout.row(Space.TINY, Layout.id(id, value), target, tick);
    amount.setAlignment(Pos.CENTER);
    VBox words = Layout.column(-2, name, amount);
    words.setAlignment(Pos.CENTER);
    getChildren().addAll(token, words);
    Layout.styled(this, "panel", "figure").setMinWidth(USE_PREF_SIZE);
    setAccessibleRole(AccessibleRole.TEXT);
  }

  /** Takes on a counter. Its value shows as {@link #roll} gets there. */
  void show(Outfit outfit, Message label, Counter counter) {
    token.show(outfit, counter.look());
    name.setText(outfit.say(label));
    goal = counter.target();
    Layout.show(target, goal.isPresent());
    goal.ifPresent(wanted -> target.setText("/ " + Figures.number(wanted)));
    to = counter.value();
    setAccessibleText(outfit.say(Narration.figure(label, counter)));
  }

  /** Goes this share of the way that is left. One that falls, falls at once. */
  void roll(double share) {
    shown = share >= 1 || to < shown ? to : shown + (long) ((to - shown) * share);
    value.setText(Figures.number(shown));
    boolean met = goal.isPresent() && shown >= goal.getAsLong();
    Layout.show(tick, met);
    pseudoClassStateChanged(MET, met);
  }
}
