package parlour.host.shell.board;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import parlour.api.Keypad;
import parlour.host.shell.keys.KeyChord;

class BoardKeysTest {
  private static final List<String> KEYS = Keypad.of("1 7 q é", "enter backspace").keys();

  @ParameterizedTest
  @CsvSource({
    "DIGIT7, 7, false, 7",
    "NUMPAD7, '', false, 7",
    "DIGIT1, &, false, 1",
    "Q, Q, false, q",
    "Q, й, false, q",
    "UNDEFINED, É, false, é",
    "DELETE, '', false, backspace",
    "ENTER, '', false, enter",
    "Q, q, true, ''",
    "U, u, false, ''"
  })
  void aKeyTypesItsCharacterOrElseItsName(
      KeyCode code, String text, boolean control, String typed) {
    assertThat(BoardKeys.typed(new KeyChord(code, control, false, false), text, KEYS).orElse(""))
        .isEqualTo(typed);
  }
}
