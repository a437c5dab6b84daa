package parlour.host.shell.play;

import java.util.Optional;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import parlour.api.Action;
import parlour.host.play.GameSession;
import parlour.host.shell.focus.Focus;
import parlour.host.shell.keys.KeyBindings;
import parlour.host.shell.keys.KeyChord;
import parlour.host.shell.keys.KeyCommand;
import parlour.host.stage.BoardView;

/** Turns keys into input for the board and for a game's action buttons. */
final class PlayKeyHandler {
  private final KeyBindings keys;
  private final GameSession session;
  private final BoardView board;
  private final PlayLayout parts;
  private final PlayPresenter presenter;
  private final PositionClipboard clipboard;

  PlayKeyHandler(
      KeyBindings keys,
      GameSession session,
      BoardView board,
      PlayLayout parts,
      PlayPresenter presenter,
      PositionClipboard clipboard) {
    this.keys = keys;
    this.session = session;
    this.board = board;
    this.parts = parts;
    this.presenter = presenter;
    this.clipboard = clipboard;
  }

  /** The keys that act on the board. */
  boolean play(KeyCommand command) {
    if (command == KeyCommand.BACK) {
      return parts.popover.close() || board.controls().deselect();
    }
    if (command == KeyCommand.HINT && !parts.popover.isVisible()) {
      parts.requestFocus();
      board.controls().showCursor();
    }
    boolean plays =
        command.direction().isPresent()
            || command == KeyCommand.CHOOSE
            || command == KeyCommand.MARK;
    if (!plays || parts.popover.isVisible() || parts.result.isVisible()) {
      return false;
    } else if (presenter.isPaused()) {
      session.pause(false);
      return true;
    }
    board.requestFocus();
    switch (command) {
      case CHOOSE -> board.controls().choose();
      case MARK -> board.controls().mark();
      default -> command.direction().ifPresent(board.controls()::steer);
    }
    return true;
  }

  /**
   * The keys that cannot be rebound: Tab, copy and paste, and those of the game's own actions,
   * which come before shortcuts.
   */
  void press(KeyEvent event) {
    KeyChord key = KeyChord.pressedIn(event);

    boolean bound = keys.command(key).isPresent();
    Optional<Action> action = actionFor(event, key);
    KeyChord unshifted = new KeyChord(key.code(), key.control(), key.alt(), false);
    if (key.code() == KeyCode.F6 || (key.code() == KeyCode.TAB && key.control())) {
      leaveOrEnterBoard();
    } else if (board.isFocused() && key.code() == KeyCode.TAB) {
      if (!board.controls().tab(!key.shift())) {
        return;
      }
    } else if (action.isPresent()) {
      parts.bar.actions.use(action.get());
    } else if (key.control()
        && !key.alt()
        && !bound
        && (key.code() == KeyCode.C || key.code() == KeyCode.V)) {
      presenter
          .view()
          .ifPresent(key.code() == KeyCode.C ? clipboard::copyPosition : clipboard::pastePosition);
    } else if (board.isFocused()
        && !bound
        && keys.command(unshifted).equals(Optional.of(KeyCommand.CHOOSE))) {
      board.controls().pickUp();
    } else {
      return;
    }
    event.consume();
  }

  private void leaveOrEnterBoard() {
    if (parts.bar.isFocusWithin()) {
      parts.requestFocus();
    } else {
      Focus.first(parts.bar);
    }
  }

  /** The action that has this key. Enter and Space are left to a button that has the focus. */
  private Optional<Action> actionFor(KeyEvent event, KeyChord key) {
    boolean pressesButton =
        (key.code() == KeyCode.ENTER || key.code() == KeyCode.SPACE) && !board.isFocused();
    if (key.control() || key.alt() || pressesButton || parts.popover.isVisible()) {
      return Optional.empty();
    }
    return presenter.view().stream()
        .flatMap(view -> view.mode().actions().stream())
        .filter(
            action -> action.key().filter(own -> matches(own, key, event.getText())).isPresent())
        .findFirst();
  }

  /** Whether a pressed key, which typed {@code text}, is an action's key. */
  static boolean matches(char own, KeyChord key, String text) {
    if (own == Action.SPACE) {
      return key.code() == KeyCode.SPACE;
    }
    boolean named =
        key.code().getName().replace("Numpad ", "").equalsIgnoreCase(String.valueOf(own));
    // A digit counts by its character too, for AZERTY's shifted digit row.
    return Character.isDigit(own)
        ? named || text.equals(String.valueOf(own))
        : named && !key.shift();
  }
}
