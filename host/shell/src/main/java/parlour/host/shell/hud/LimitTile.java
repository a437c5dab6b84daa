package parlour.host.shell.hud;

import javafx.css.PseudoClass;
import javafx.scene.AccessibleRole;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;
import parlour.api.Counter;
import parlour.host.base.text.Message;
import parlour.host.shell.appearance.UiAnimations;
import parlour.host.shell.controls.ControlFactory;
import parlour.host.shell.controls.Layouts;
import parlour.host.shell.controls.LineIcon;
import parlour.host.stage.BoardStyle;

/** The moves or seconds that are left. Near the end it turns urgent, and beats with each change. */
final class LimitTile extends VBox {
  private static final PseudoClass URGENT = PseudoClass.getPseudoClass("urgent");

  private final UiAnimations animations;
  private final Label name = ControlFactory.blankLabel("caption", "strong");
  private final Label value = ControlFactory.blankLabel("value");
  private final Node warning = LineIcon.WARNING.node(16);

  LimitTile(UiAnimations animations, String id) {
    this.animations = animations;
    getChildren().addAll(name, Layouts.id(id, value));
    Layouts.styled(this, "limit").setAccessibleRole(AccessibleRole.TEXT);
  }

  void show(BoardStyle style, Counter limit, boolean playing) {
    Message label = style.game().texts().message(limit.name());
    boolean urgent = playing && limit.value() <= limit.urgentAt();
    String text = Counters.value(limit);
    if (urgent && !text.equals(value.getText())) {
      animations.pop(value, 1.45);
    }
    name.setText(style.say(label));
    name.setGraphic(urgent ? warning : null);
    value.setText(text);
    pseudoClassStateChanged(URGENT, urgent);
    setAccessibleText(style.say(Counters.describe(label, limit)));
  }
}
