package parlour.host.shell.board;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import parlour.api.Direction;
import parlour.api.Keypad;
import parlour.api.Move;
import parlour.host.shell.keys.KeyBindings;
import parlour.host.shell.keys.KeyChord;
import parlour.host.shell.keys.KeyCommand;
import parlour.host.stage.BoardView;
import parlour.host.stage.ZoomControls;

/** The keys that type, draw strokes, zoom and pan. They act while the board has the focus. */
final class BoardKeys {
  private final BoardView board;
  private final KeyBindings bindings;
  private List<String> typable = List.of();
  private boolean drawingWithShift;

  BoardKeys(BoardView board, KeyBindings bindings) {
    this.board = board;
    this.bindings = bindings;
    board.addEventHandler(KeyEvent.KEY_PRESSED, this::press);
    board.addEventHandler(KeyEvent.KEY_RELEASED, this::release);
  }

  void setKeypad(Optional<Keypad> keypad) {
    typable = keypad.map(Keypad::keys).orElse(List.of());
  }

  /**
   * The keypad's key for a pressed one, which typed {@code text}. Failing the character, the key's
   * name counts, for the number pad, AZERTY's digit row and layouts that are not Latin.
   */
  static Optional<String> typed(KeyChord key, String text, List<String> typable) {
    String name =
        switch (key.code()) {
          case BACK_SPACE, DELETE -> Move.Type.BACKSPACE;
          case ENTER -> Move.Type.ENTER;
          default -> key.code().getName().replace("Numpad ", "");
        };
    return Stream.of(text, name)
        .map(each -> each.toLowerCase(Locale.ROOT))
        .filter(each -> !key.control() && !key.alt() && typable.contains(each))
        .findFirst();
  }

  private void press(KeyEvent event) {
    KeyChord key = KeyChord.pressedIn(event);
    Optional<String> typed = typed(key, event.getText(), typable);
    typed.ifPresent(board.controls()::type);
    if (typed.isPresent()
        || (bindings.command(key).isEmpty() && (steer(key) || zoom(key, event.getText())))) {
      event.consume();
    }
  }

  private void release(KeyEvent event) {
    if (event.getCode() == KeyCode.SHIFT && drawingWithShift) {
      drawingWithShift = false;
      board.controls().finishStroke();
    }
  }

  private boolean steer(KeyChord key) {
    Optional<KeyCommand> bare = bindings.command(new KeyChord(key.code(), false, key.alt(), false));
    Optional<Direction> direction = bare.flatMap(KeyCommand::direction);
    if (key.control()) {
      direction.ifPresent(board.zoom()::pan);
    } else if (key.shift() && direction.isPresent()) {
      drawingWithShift = true;
      board.controls().steerShifted(direction.get());
    } else if (key.shift() && bare.equals(Optional.of(KeyCommand.MARK))) {
      board.controls().mark();
      return true;
    }
    return direction.isPresent();
  }

  private boolean zoom(KeyChord key, String text) {
    ZoomControls zoom = board.zoom();
    if (key.control() || key.alt() || !zoom.zoomable().get()) {
      return false;
    } else if (text.equals("+") || text.equals("=") || key.code() == KeyCode.PAGE_UP) {
      zoom.zoomIn();
    } else if (text.equals("-") || key.code() == KeyCode.PAGE_DOWN) {
      zoom.zoomOut();
    } else if (key.code() == KeyCode.HOME) {
      zoom.zoomToFit();
    } else {
      return false;
    }
    return true;
  }
}
