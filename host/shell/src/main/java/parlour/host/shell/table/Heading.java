package parlour.host.shell.table;

import java.util.Optional;
import javafx.geometry.Pos;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import parlour.host.core.play.View;
import parlour.host.core.text.Message;
import parlour.host.shell.frame.Shell;
import parlour.host.shell.keys.Command;
import parlour.host.shell.kit.Figures;
import parlour.host.shell.kit.Han;
import parlour.host.shell.kit.Icon;
import parlour.host.shell.kit.Layout;
import parlour.host.shell.kit.Space;
import parlour.host.stage.Outfit;

/** The way back, and what is being played. */
final class Heading extends HBox {
  private static final double ROOM_FOR_WORDS = 110;

  private final Seat seat;
  private final Label game = Layout.styled(Han.able(new Label()), "heading");
  private final Label mode = Layout.styled(Han.able(new Label()), "caption", "muted");

  Heading(Seat seat) {
    super(Space.SMALL);
    this.seat = seat;
    Shell shell = seat.shell();
    VBox words = Layout.column(-2, Layout.id("game-name", game), Layout.id("mode-name", mode));
    words.setAlignment(Pos.CENTER_LEFT);
    words.setMinWidth(0);
    getChildren()
        .addAll(
            Layout.id(
                "back", shell.commandButton(Icon.BACK, Command.BACK, shell.navigator()::back)),
            words);
    setAlignment(Pos.CENTER_LEFT);
    words.visibleProperty().bind(widthProperty().greaterThan(ROOM_FOR_WORDS));
  }

  /** A level's number and name, in a mode that has levels. */
  static Optional<Message> level(View view) {
    if (view.mode().levels() == 0) {
      return Optional.empty();
    }
    int level = view.deal().setup().level();
    return Optional.of(
        view.game()
            .texts()
            .find("mode." + view.mode().id() + ".level." + level)
            .map(name -> Seat.TEXTS.message("level.named", level, name))
            .orElse(Seat.TEXTS.message("level", level)));
  }

  void show(View view) {
    Outfit outfit = seat.outfit(view);
    game.setText(outfit.say(view.game().name()));
    mode.setText(
        outfit.say(
            view.deal()
                .daily()
                .map(date -> Seat.TEXTS.message("daily", Figures.date(date)))
                .or(() -> level(view))
                .orElse(view.game().name(view.mode()))));
  }
}
