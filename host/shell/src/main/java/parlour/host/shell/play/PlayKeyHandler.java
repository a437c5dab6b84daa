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

  PlayKeyHandler(
      KeyBindings keys,
      GameSession session,
      BoardView board,
      PlayLayout parts,
      PlayPresenter presenter) {
    this.keys = keys;
    this.session = session;
    this.board = board;
    this.parts = parts;
    this.presenter = presenter;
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

  /** The keys that cannot be rebound: Tab, and those of the game's own actions. */
  void press(KeyEvent event) {
    KeyChord key = KeyChord.pressedIn(event);
    boolean bare = !key.control() && !key.alt();
    boolean bound = keys.command(key).isPresent();
    KeyChord unshifted = new KeyChord(key.code(), key.control(), key.alt(), false);
    if (key.code() == KeyCode.F6 || (key.code() == KeyCode.TAB && key.control())) {
      leaveOrEnterBoard();
    } else if (board.isFocused() && key.code() == KeyCode.TAB) {
      if (!board.controls().tab(!key.shift())) {
        return;
      }
    } else if (board.isFocused()
        && !bound
        && keys.command(unshifted).equals(Optional.of(KeyCommand.CHOOSE))) {
      board.controls().pickUp();
    } else if (!bare || bound || !useAction(event)) {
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

  private boolean useAction(KeyEvent event) {
    // By the key's name as well as its character, for the number pad and for AZERTY's digit row.
    String name = event.getCode().getName().replace("Numpad ", "");
    Optional<Action> action =
        presenter.view().stream()
            .flatMap(view -> view.mode().actions().stream())
            .filter(
                each ->
                    each.key()
                        .map(String::valueOf)
                        .filter(
                            key ->
                                key.equalsIgnoreCase(name) || key.equalsIgnoreCase(event.getText()))
                        .isPresent())
            .findFirst();
    action.map(Action::move).ifPresent(session::play);
    return action.isPresent();
  }
}
