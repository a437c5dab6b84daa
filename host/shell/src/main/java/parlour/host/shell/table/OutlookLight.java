package parlour.host.shell.table;

import java.util.Locale;
import javafx.beans.property.Property;
import javafx.beans.property.SimpleObjectProperty;
import javafx.geometry.Pos;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;
import parlour.api.Outlook;
import parlour.host.core.play.View;
import parlour.host.shell.kit.Icon;
import parlour.host.shell.kit.Layout;

/** Says whether a game with a solver can still be won, if the player wants to know. */
final class OutlookLight extends VBox {
  private final Seat seat;
  private final Property<Boolean> wanted = new SimpleObjectProperty<>(false);
  private final Label light = Layout.id("outlook", Layout.styled(new Label(), "badge"));
  private final Button back;
  private boolean suitable;
  private boolean canUndo;

  OutlookLight(Seat seat) {
    this.seat = seat;
    back =
        seat.kit()
            .button(
                Seat.TEXTS.message("outlook.back"),
                seat.table()::backToWinnable,
                "link",
                "caption");
    back.setMinWidth(0);
    getChildren().addAll(light, Layout.id("outlook-back", back));
    setAlignment(Pos.CENTER_RIGHT);
    setVisible(false);
    show(Outlook.UNKNOWN);
    wanted.addListener(
        (value, was, is) -> {
          seat.table().watchOutlook(is);
          show(Outlook.UNKNOWN);
        });
  }

  static boolean suits(View view) {
    return view.game().hasSolver() && view.mode().offersHints();
  }

  /** Whether the light is on. It is off at every new table, because it counts as help. */
  Property<Boolean> wanted() {
    return wanted;
  }

  /** A new position, of which nothing is known yet unless it is the end. */
  void follow(View view) {
    suitable = suits(view) && view.isPlaying();
    canUndo = view.canUndo();
    show(Outlook.UNKNOWN);
  }

  void show(Outlook outlook) {
    setVisible(suitable && wanted.getValue());
    if (!isVisible()) {
      return;
    }
    seat.kit()
        .worded(light, Seat.TEXTS.message("outlook." + outlook.name().toLowerCase(Locale.ROOT)));
    light.setGraphic(
        switch (outlook) {
          case WINNABLE -> Layout.styled(Icon.CHECK.node(16), "good");
          case LOST -> Layout.styled(Icon.CLOSE.node(16), "bad");
          case UNKNOWN -> Layout.styled(Icon.RULES.node(16), "muted");
        });
    Layout.show(back, outlook == Outlook.LOST && canUndo);
  }
}
