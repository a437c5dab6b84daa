package parlour.host.shell.table;

import java.util.Optional;
import java.util.function.Function;
import javafx.geometry.Pos;
import javafx.scene.control.Label;
import javafx.scene.layout.StackPane;
import parlour.host.core.play.View;
import parlour.host.core.text.Message;
import parlour.host.core.text.Phrasebook;
import parlour.host.shell.frame.Errands;
import parlour.host.shell.kit.Han;
import parlour.host.shell.kit.Layout;
import parlour.host.stage.Outfit;

/** One quiet line under the board: a tip, or for a few seconds the answer to something. */
final class StatusLine extends StackPane {
  private static final long SAID_MILLIS = 4_000;
  private static final int TIP_TURNS = 3;

  private final Label line =
      Layout.id("status", Layout.styled(Han.able(new Label()), "status", "centred"));
  private Optional<Message> tip = Optional.empty();
  private Optional<Message> said = Optional.empty();
  private Function<Message, String> words = Message::toString;
  private int sayings;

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
  void show(View view, Outfit outfit, boolean firstGame) {
    Phrasebook texts = view.game().texts();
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
    words = outfit::say;
    write();
  }

  void say(Message message) {
    said = Optional.of(message);
    int saying = ++sayings;
    write();
    Errands.later(
        SAID_MILLIS,
        () -> {
          if (saying == sayings) {
            hush();
          }
        });
  }

  void hush() {
    said = Optional.empty();
    write();
  }

  private void write() {
    String text = said.or(() -> tip).map(words).orElse("");
    line.setText(text);
    line.setVisible(!text.isEmpty());
  }
}
