package parlour.host.shell.play;

import java.util.Optional;
import javafx.beans.value.ObservableValue;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.Region;
import javafx.stage.Stage;
import javafx.util.Subscription;
import parlour.host.play.GameSession;
import parlour.host.shell.keys.KeyCommand;
import parlour.host.shell.navigation.AppScreen;

/** The screen on which a game is played. It passes the player's commands to the session. */
final class PlayScreen implements AppScreen {
  private final String game;
  private final GameSession session;
  private final PlayLayout parts;
  private final PlayKeyHandler keys;
  private final PlayCommands commands;
  private final ObservableValue<Boolean> dialogShowing;
  private final Runnable onClose;
  private final Subscription subscriptions;

  PlayScreen(
      String game,
      GameSession session,
      PlayLayout parts,
      PlayKeyHandler keys,
      PlayCommands commands,
      ObservableValue<Boolean> dialogShowing,
      Runnable onClose) {
    this.game = game;
    this.session = session;
    this.parts = parts;
    this.keys = keys;
    this.commands = commands;
    this.dialogShowing = dialogShowing;
    this.onClose = onClose;

    parts.addEventHandler(KeyEvent.KEY_PRESSED, keys::press);
    subscriptions = pauseWhenOutOfSight();
  }

  @Override
  public Region view() {
    return parts;
  }

  @Override
  public Optional<String> game() {
    return Optional.of(game);
  }

  @Override
  public void shown() {
    parts.requestFocus();
  }

  @Override
  public void hidden() {
    parts.popover.close();
    session.pause(true);
  }

  @Override
  public void close() {
    subscriptions.unsubscribe();
    onClose.run();
  }

  @Override
  public boolean perform(KeyCommand command) {
    return keys.play(command) || commands.perform(command);
  }

  private Subscription pauseWhenOutOfSight() {
    ObservableValue<Boolean> minimised =
        parts
            .sceneProperty()
            .flatMap(scene -> scene.windowProperty())
            .flatMap(window -> window instanceof Stage stage ? stage.iconifiedProperty() : null)
            .orElse(false);
    return Subscription.combine(
        minimised.subscribe((was, is) -> pauseIf(is)),
        dialogShowing.subscribe(
            (was, is) -> {
              pauseIf(is);
              // A dialog cannot give the focus back to a board that was hidden or covered
              // meanwhile.
              if (!is && (parts.pausePanel.isVisible() || parts.result.isVisible())) {
                parts.requestFocus();
              }
            }));
  }

  private void pauseIf(boolean outOfSight) {
    if (outOfSight) {
      session.pause(true);
    }
  }
}
