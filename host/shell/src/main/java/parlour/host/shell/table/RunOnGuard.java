package parlour.host.shell.table;

import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.input.InputEvent;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import parlour.host.shell.frame.Errands;
import parlour.host.shell.keys.Command;
import parlour.host.shell.keys.KeyBindings;

/**
 * Keeps input that was meant for the board from pressing the buttons that have come in its way.
 * They wake only once the player has stopped pressing for a moment.
 */
final class RunOnGuard {
  private static final long QUIET_MILLIS = 600;
  private static final PseudoClass ASLEEP = PseudoClass.getPseudoClass("asleep");

  private final Node guarded;
  private boolean asleep;
  private int presses;

  RunOnGuard(Node guarded, KeyBindings keys) {
    this.guarded = guarded;
    guarded.addEventFilter(MouseEvent.MOUSE_PRESSED, this::swallow);
    guarded.addEventFilter(
        KeyEvent.KEY_PRESSED,
        event -> {
          boolean plays =
              event.getCode() == KeyCode.ENTER
                  || event.getCode() == KeyCode.SPACE
                  || keys.command(event)
                      .filter(
                          command -> command == Command.CHOOSE || command.direction().isPresent())
                      .isPresent();
          if (plays) {
            swallow(event);
          }
        });
  }

  /** Puts the buttons to sleep. */
  void arm() {
    sleep(true);
    int press = ++presses;
    Errands.later(QUIET_MILLIS, () -> sleep(press != presses && asleep));
  }

  private void swallow(InputEvent event) {
    if (asleep) {
      event.consume();
      arm();
    }
  }

  private void sleep(boolean asleep) {
    this.asleep = asleep;
    guarded.pseudoClassStateChanged(ASLEEP, asleep);
  }
}
