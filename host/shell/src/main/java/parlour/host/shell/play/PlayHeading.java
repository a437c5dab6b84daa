package parlour.host.shell.play;

import java.util.Optional;
import javafx.geometry.Pos;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import parlour.host.base.text.Message;
import parlour.host.base.text.MessageBundle;
import parlour.host.play.PositionView;
import parlour.host.shell.controls.ChineseFontSwitch;
import parlour.host.shell.controls.ControlFactory;
import parlour.host.shell.controls.Formats;
import parlour.host.shell.controls.Layouts;
import parlour.host.shell.controls.LineIcon;
import parlour.host.shell.controls.Spacing;
import parlour.host.shell.keys.KeyBindings;
import parlour.host.shell.keys.KeyCommand;
import parlour.host.shell.navigation.Navigator;
import parlour.host.shell.pictures.BoardFactory;
import parlour.host.stage.BoardStyle;

/** The way back, and what is being played. */
final class PlayHeading extends HBox {
  private static final MessageBundle TEXTS = MessageBundle.beside(PlayHeading.class);

  private static final double MIN_WIDTH_FOR_LABELS = 110;

  private final BoardFactory boards;
  private final Label game = Layouts.styled(ChineseFontSwitch.install(new Label()), "heading");
  private final Label mode =
      Layouts.styled(ChineseFontSwitch.install(new Label()), "caption", "muted");

  PlayHeading(ControlFactory controls, KeyBindings keys, Navigator navigator, BoardFactory boards) {
    super(Spacing.SMALL);
    this.boards = boards;

    VBox words = Layouts.column(-2, Layouts.id("game-name", game), Layouts.id("mode-name", mode));
    words.setAlignment(Pos.CENTER_LEFT);
    words.setMinWidth(0);
    getChildren()
        .addAll(
            Layouts.id(
                "back",
                controls.withTooltip(
                    controls.iconButton(LineIcon.BACK, KeyCommand.BACK.title(), navigator::back),
                    keys.tip(KeyCommand.BACK))),
            words);
    setAlignment(Pos.CENTER_LEFT);
    words.visibleProperty().bind(widthProperty().greaterThan(MIN_WIDTH_FOR_LABELS));
  }

  /** A level's number and name, in a mode that has levels. */
  static Optional<Message> level(PositionView view) {
    if (view.mode().levels() == 0) {
      return Optional.empty();
    }
    int level = view.deal().setup().level();
    return Optional.of(
        view.game()
            .texts()
            .find("mode." + view.mode().id() + ".level." + level)
            .map(name -> TEXTS.message("level.named", level, name))
            .orElse(TEXTS.message("level", level)));
  }

  void show(PositionView view) {
    BoardStyle style = boards.style(view.game());
    game.setText(style.say(view.game().name()));
    mode.setText(
        style.say(
            view.deal()
                .daily()
                .map(date -> TEXTS.message("daily", Formats.date(date)))
                .or(() -> level(view))
                .orElse(view.game().name(view.mode()))));
  }
}
