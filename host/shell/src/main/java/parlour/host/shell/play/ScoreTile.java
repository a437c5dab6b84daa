package parlour.host.shell.play;

import java.util.OptionalLong;
import javafx.css.PseudoClass;
import javafx.geometry.Pos;
import javafx.scene.AccessibleRole;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import parlour.api.Counter;
import parlour.host.base.text.Message;
import parlour.host.shell.controls.ChineseFontSwitch;
import parlour.host.shell.controls.Formats;
import parlour.host.shell.controls.Layouts;
import parlour.host.shell.controls.LineIcon;
import parlour.host.shell.controls.Spacing;
import parlour.host.shell.pictures.LookIcon;
import parlour.host.shell.pictures.PictureFactory;
import parlour.host.stage.BoardStyle;

/** One counter above the board: its name, its value, and for a goal how far there is to go. */
final class ScoreTile extends HBox {
  private static final PseudoClass MET = PseudoClass.getPseudoClass("met");
  private static final double ICON_SIZE = 32;

  private final LookIcon icon;
  private final Label name =
      Layouts.styled(ChineseFontSwitch.install(new Label()), "caption", "muted");
  private final Label value = Layouts.styled(new Label(), "value");
  private final Label target = Layouts.styled(new Label(), "caption", "muted", "target");
  private final Node tick = Layouts.styled(LineIcon.CHECK.node(16), "good");
  private OptionalLong goal = OptionalLong.empty();
  private long shown;
  private long to;

  ScoreTile(PictureFactory pictures, String id) {
    icon = pictures.lookIcon(ICON_SIZE);
    HBox amount = Layouts.row(Spacing.TINY, Layouts.id(id, value), target, tick);
    amount.setAlignment(Pos.CENTER);
    VBox words = Layouts.column(-2, name, amount);
    words.setAlignment(Pos.CENTER);
    getChildren().addAll(icon, words);
    Layouts.styled(this, "panel", "figure").setMinWidth(USE_PREF_SIZE);
    setAccessibleRole(AccessibleRole.TEXT);
  }

  /** Takes on a counter. Its value shows as {@link #countUp} gets there. */
  void show(BoardStyle style, Message label, Counter counter) {
    icon.show(style, counter.look());
    name.setText(style.say(label));
    goal = counter.target();
    Layouts.show(target, goal.isPresent());
    goal.ifPresent(wanted -> target.setText("/ " + Formats.number(wanted)));
    to = counter.value();
    setAccessibleText(style.say(Narration.figure(label, counter)));
  }

  /** Goes this share of the way that is left. One that falls, falls at once. */
  void countUp(double share) {
    shown = share >= 1 || to < shown ? to : shown + (long) ((to - shown) * share);
    value.setText(Formats.number(shown));
    boolean met = goal.isPresent() && shown >= goal.getAsLong();
    Layouts.show(tick, met);
    pseudoClassStateChanged(MET, met);
  }
}
