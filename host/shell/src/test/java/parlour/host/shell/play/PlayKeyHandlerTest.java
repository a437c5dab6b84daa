package parlour.host.shell.play;

import static org.assertj.core.api.Assertions.assertThat;

import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import parlour.api.Action;
import parlour.host.shell.keys.KeyChord;

class PlayKeyHandlerTest {
  @Test
  void aDigitIsFoundOnTheNumberPadAndOnAzertysShiftedRow() {
    assertThat(PlayKeyHandler.matches('1', key(KeyCode.NUMPAD1, false), "")).isTrue();
    assertThat(PlayKeyHandler.matches('1', key(KeyCode.AMPERSAND, true), "1")).isTrue();
    assertThat(PlayKeyHandler.matches('1', key(KeyCode.DIGIT2, false), "2")).isFalse();
  }

  @Test
  void aLetterLeavesItsShiftedFormToTheHost() {
    assertThat(PlayKeyHandler.matches('h', key(KeyCode.H, false), "h")).isTrue();
    assertThat(PlayKeyHandler.matches('h', key(KeyCode.H, true), "H")).isFalse();
  }

  @Test
  void spaceGoesByItsCode() {
    assertThat(PlayKeyHandler.matches(Action.SPACE, key(KeyCode.SPACE, false), " ")).isTrue();
  }

  private static KeyChord key(KeyCode code, boolean shift) {
    return new KeyChord(code, false, false, shift);
  }
}
