package parlour.host.shell.play;

import java.util.Optional;
import java.util.function.Function;
import javafx.geometry.Pos;
import javafx.scene.control.Label;
import javafx.scene.layout.StackPane;
import parlour.host.base.text.Message;
import parlour.host.base.text.MessageBundle;
import parlour.host.play.PositionView;
import parlour.host.shell.controls.ChineseFontSwitch;
import parlour.host.shell.controls.Layouts;
import parlour.host.shell.tasks.FxThread;
import parlour.host.stage.BoardStyle;

/** One quiet line under the board: a tip, or for a few seconds the answer to something. */
final class StatusLine extends StackPane {
  private static final long MESSAGE_MILLIS = 4_000;
  private static final int TIP_TURNS = 3;

  private final Label line =
      Layouts.id(
          "status", Layouts.styled(ChineseFontSwitch.install(new Label()), "status", "centred"));
  private Optional<Message> tip = Optional.empty();
  private Optional<Message> said = Optional.empty();
  private Function<Message, String> words = Message::toString;
  private int messageCount;

  StatusLine() {
    line.setWrapText(true);
    line.setMinHeight(USE_PREF_SIZE);
    line.setVisible(false);
    getChildren().add(line);
    getStyleClass().add("status-line");
    setAlignment(Pos.BOTTOM_CENTER);
    setMouseTransparent(true);
  }

  /** Shows a level's tip at its start, or else the game's in a player's first game. */
  void show(PositionView view, BoardStyle style, boolean firstGame) {
    MessageBundle texts = view.game().texts();
    String mode = "mode." + view.mode().id();
    Optional<Message> ofLevel =
        view.mode().levels() == 0
            ? Optional.empty()
            : texts.find(mode + ".level." + view.deal().setup().level() + ".tip");
    tip =
        ofLevel
            .or(
                () ->
                    texts.find(mode + ".tip").or(() -> texts.find("tip")).filter(any -> firstGame))
            .filter(any -> view.isPlaying() && view.turn() < TIP_TURNS);
    words = style::say;
    write();
  }

  void showMessage(Message message) {
    said = Optional.of(message);
    int saying = ++messageCount;
    write();
    FxThread.later(
        MESSAGE_MILLIS,
        () -> {
          if (saying == messageCount) {
            clearMessage();
          }
        });
  }

  void clearMessage() {
    said = Optional.empty();
    write();
  }

  private void write() {
    String text = said.or(() -> tip).map(words).orElse("");
    line.setText(text);
    line.setVisible(!text.isEmpty());
  }
}
