package parlour.host.shell.ending;

import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.input.InputEvent;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import parlour.host.shell.keys.KeyBindings;
import parlour.host.shell.keys.KeyCommand;
import parlour.host.shell.tasks.FxThread;

/**
 * Keeps input that was meant for the board from pressing the buttons that have come in its way.
 * They accept input only once the player has stopped pressing for a moment.
 */
final class AccidentalPressGuard {
  private static final long QUIET_MILLIS = 600;
  private static final PseudoClass BLOCKED = PseudoClass.getPseudoClass("blocked");

  private final Node guarded;
  private boolean blocked;
  private int presses;

  AccidentalPressGuard(Node guarded, KeyBindings keys) {
    this.guarded = guarded;
    guarded.addEventFilter(MouseEvent.MOUSE_PRESSED, this::consumeIfBlocked);
    guarded.addEventFilter(
        KeyEvent.KEY_PRESSED,
        event -> {
          boolean plays =
              event.getCode() == KeyCode.ENTER
                  || event.getCode() == KeyCode.SPACE
                  || keys.command(event)
                      .filter(
                          command ->
                              command == KeyCommand.CHOOSE || command.direction().isPresent())
                      .isPresent();
          if (plays) {
            consumeIfBlocked(event);
          }
        });
  }

  /** Blocks the buttons. */
  void arm() {
    setBlocked(true);
    int press = ++presses;
    FxThread.later(QUIET_MILLIS, () -> setBlocked(press != presses && blocked));
  }

  private void consumeIfBlocked(InputEvent event) {
    if (blocked) {
      event.consume();
      arm();
    }
  }

  private void setBlocked(boolean blocked) {
    this.blocked = blocked;
    guarded.pseudoClassStateChanged(BLOCKED, blocked);
  }
}
