package parlour.host.shell.play;

import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.input.InputEvent;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import parlour.host.shell.keys.KeyBindings;
import parlour.host.shell.keys.KeyCommand;
import parlour.host.shell.tasks.BackgroundTasks;

/**
 * Keeps input that was meant for the board from pressing the buttons that have come in its way.
 * They wake only once the player has stopped pressing for a moment.
 */
final class AccidentalPressGuard {
  private static final long QUIET_MILLIS = 600;
  private static final PseudoClass BLOCKED = PseudoClass.getPseudoClass("asleep");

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

  /** Puts the buttons to sleep. */
  void arm() {
    setBlocked(true);
    int press = ++presses;
    BackgroundTasks.later(QUIET_MILLIS, () -> setBlocked(press != presses && blocked));
  }

  private void consumeIfBlocked(InputEvent event) {
    if (blocked) {
      event.consume();
      arm();
    }
  }

  private void setBlocked(boolean asleep) {
    this.blocked = asleep;
    guarded.pseudoClassStateChanged(BLOCKED, asleep);
  }
}
