package parlour.host.shell.play;

import javafx.geometry.Pos;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import parlour.host.play.PositionView;
import parlour.host.shell.controls.ChineseFontSwitch;
import parlour.host.shell.controls.ControlFactory;
import parlour.host.shell.controls.Layouts;
import parlour.host.shell.controls.LineIcon;
import parlour.host.shell.controls.SetupLabels;
import parlour.host.shell.controls.Spacing;
import parlour.host.shell.keys.KeyBindings;
import parlour.host.shell.keys.KeyCommand;
import parlour.host.shell.navigation.Navigator;
import parlour.host.shell.pictures.BoardFactory;
import parlour.host.stage.BoardStyle;

/** The way back, and what is being played. */
final class PlayHeading extends HBox {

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

  void show(PositionView view) {
    BoardStyle style = boards.style(view.game());
    game.setText(style.say(view.game().name()));
    mode.setText(style.say(SetupLabels.title(view)));
  }
}
