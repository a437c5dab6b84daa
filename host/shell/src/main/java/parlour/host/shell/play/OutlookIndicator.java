package parlour.host.shell.play;

import java.util.Locale;
import javafx.beans.property.Property;
import javafx.beans.property.SimpleObjectProperty;
import javafx.geometry.Pos;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import parlour.api.Outlook;
import parlour.host.base.text.MessageBundle;
import parlour.host.play.GameSession;
import parlour.host.play.PositionView;
import parlour.host.shell.controls.ControlFactory;
import parlour.host.shell.controls.Layouts;
import parlour.host.shell.controls.LineIcon;

/** Says whether a game with a solver can still be won, if the player wants to know. */
final class OutlookIndicator extends HBox {
  private static final MessageBundle TEXTS = MessageBundle.beside(OutlookIndicator.class);

  private final ControlFactory controls;
  private final Property<Boolean> enabled = new SimpleObjectProperty<>(false);
  private final Label badge = Layouts.id("outlook", Layouts.styled(new Label(), "badge"));
  private final Button back;
  private boolean suitable;
  private boolean canUndo;

  OutlookIndicator(GameSession session, ControlFactory controls) {
    this.controls = controls;

    back =
        controls.button(
            TEXTS.message("outlook.back"), session::backToWinnable, "link", "caption", "status");
    back.setMinWidth(0);
    getChildren().addAll(badge, Layouts.id("outlook-back", back));
    setAlignment(Pos.CENTER);
    setMinWidth(USE_PREF_SIZE);
    managedProperty().bind(visibleProperty());
    setVisible(false);
    show(Outlook.UNKNOWN);
    enabled.addListener(
        (value, was, is) -> {
          session.watchOutlook(is);
          show(Outlook.UNKNOWN);
        });
  }

  static boolean appliesTo(PositionView view) {
    return view.game().hasSolver() && view.mode().offersHints();
  }

  /** Whether the indicator is on. It is off on every new play screen, because it counts as help. */
  Property<Boolean> enabled() {
    return enabled;
  }

  /** A new position, of which nothing is known yet unless it is the end. */
  void follow(PositionView view) {
    suitable = appliesTo(view) && view.isPlaying();
    canUndo = view.canUndo();
    show(Outlook.UNKNOWN);
  }

  void show(Outlook outlook) {
    setVisible(suitable && enabled.getValue());
    if (!isVisible()) {
      return;
    }
    controls.withText(badge, TEXTS.message("outlook." + outlook.name().toLowerCase(Locale.ROOT)));
    badge.setGraphic(
        switch (outlook) {
          case WINNABLE -> Layouts.styled(LineIcon.CHECK.node(16), "good");
          case LOST -> Layouts.styled(LineIcon.CLOSE.node(16), "bad");
          case UNKNOWN -> Layouts.styled(LineIcon.RULES.node(16), "muted");
        });
    Layouts.show(back, outlook == Outlook.LOST && canUndo);
  }
}
