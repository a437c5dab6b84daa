package parlour.host.shell.play;

import java.util.Optional;
import java.util.function.Function;
import javafx.scene.Node;
import javafx.scene.control.Label;
import parlour.host.base.text.Message;
import parlour.host.base.text.MessageBundle;
import parlour.host.play.PositionView;
import parlour.host.shell.controls.ChineseFontSwitch;
import parlour.host.shell.controls.Layouts;
import parlour.host.shell.controls.LineIcon;
import parlour.host.shell.tasks.FxTimer;
import parlour.host.stage.BoardStyle;

/**
 * One quiet line under the board: a tip, that the computer is thinking, or for a few seconds the
 * answer to something.
 */
final class StatusLine extends Label {
  private static final MessageBundle TEXTS = MessageBundle.beside(StatusLine.class);
  private static final long MESSAGE_MILLIS = 4_000;
  private static final long THINKING_MILLIS = 250;
  private static final int TIP_TURNS = 3;

  private final FxTimer messageTimer = new FxTimer();
  private final FxTimer thinkingTimer = new FxTimer();
  private final Node robot = LineIcon.ROBOT.node();
  private Optional<Message> tip = Optional.empty();
  private Optional<Message> thinking = Optional.empty();
  private Optional<Message> message = Optional.empty();
  private Function<Message, String> words = Message::toString;

  StatusLine() {
    Layouts.id("status", Layouts.styled(ChineseFontSwitch.install(this), "status", "centred"));
    setWrapText(true);
    setMinHeight(USE_PREF_SIZE);
    setMouseTransparent(true);
    write();
  }

  /**
   * Shows a level's tip at its start, or else the game's in a player's first game. A lesson stands
   * in for both. With neither, a clock that waits says so.
   */
  void show(PositionView view, BoardStyle style, boolean firstGame, boolean lessonShown) {
    MessageBundle texts = view.game().texts();
    String mode = "mode." + view.mode().id();
    Optional<Message> ofLevel =
        view.mode().levels() == 0 || view.deal().packLevel().isPresent()
            ? Optional.empty()
            : texts.find(mode + ".level." + view.deal().setup().level() + ".tip");
    tip =
        ofLevel
            .or(
                () ->
                    texts.find(mode + ".tip").or(() -> texts.find("tip")).filter(any -> firstGame))
            .filter(any -> view.isPlaying() && view.turn() < TIP_TURNS && !lessonShown)
            .or(
                () ->
                    Optional.of(TEXTS.message("awaits-move"))
                        .filter(any -> view.awaitsFirstMove()));
    words = style::say;
    write();
  }

  /** Shows that the computer is thinking, once it has been for long enough to notice. */
  void setThinking(boolean on) {
    thinking = Optional.empty();
    write();
    if (on) {
      thinkingTimer.start(THINKING_MILLIS, () -> showThinking(1));
    } else {
      thinkingTimer.stop();
    }
  }

  void showMessage(Message shown) {
    message = Optional.of(shown);
    write();
    messageTimer.start(MESSAGE_MILLIS + 40L * getText().length(), this::clearMessage);
  }

  void clearMessage() {
    message = Optional.empty();
    write();
  }

  private void showThinking(int dots) {
    thinking = Optional.of(TEXTS.message("thinking", "•".repeat(dots) + "·".repeat(3 - dots)));
    write();
    if (getScene() != null) {
      thinkingTimer.start(THINKING_MILLIS, () -> showThinking(dots % 3 + 1));
    }
  }

  private void write() {
    setText(message.or(() -> thinking).or(() -> tip).map(words).orElse(""));
    setGraphic(message.isEmpty() && thinking.isPresent() ? robot : null);
    Layouts.show(this, !getText().isEmpty());
  }
}
