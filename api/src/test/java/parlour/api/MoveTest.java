package parlour.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MoveTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "tap:2,3",
        "tap:-4,6,1",
        "mark:shelf,0",
        "swap:0,0:0,1",
        "drag:left,3:0,0",
        "slide:up",
        "use:set-aside",
        "use:hammer:2,3",
        "stroke:0,0",
        "stroke:0,0:0,1:pile,1",
        "mark-stroke:0,0:0,1",
        "type:0,4:7",
        "type::backspace",
        "type::é:",
        "tick"
      })
  void isReadAsItIsWritten(String text) {
    assertThat(Move.parse(text)).hasToString(text);
  }

  @Test
  void isReadInAnyCaseAndWithSpaces() {
    assertThat(Move.parse(" SLIDE : Right\n")).isEqualTo(new Move.Slide(Direction.RIGHT));
    assertThat(Move.parse("Tap: Shelf , 2")).isEqualTo(new Move.Tap(Spot.in("shelf", 2)));
  }

  @Test
  void aSwapHasNoOrderAndADragHas() {
    assertThat(Move.parse("swap:10,0:9,0")).hasToString("swap:9,0:10,0");
    assertThat(Move.parse("drag:1,0:0,0")).isNotEqualTo(Move.parse("drag:0,0:1,0"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "jump|is not a move",
        "swap:0,0|is not a move",
        "slide:north|is not a direction",
        "tap:3|is not a spot",
        "tap:1,x|is not a spot",
        "tap:1,99999999999|is not a spot",
        "use:hammer:|is not a spot",
        "stroke|is not a move",
        "stroke:0,0:|is not a spot",
        "type:0,0:|cannot be typed",
        "type::two words|cannot be typed",
        "type:7|is not a move",
        "use:a b|cannot name an action"
      })
  void aMistakeIsNamed(String text, String cause) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Move.parse(text))
        .withMessageContaining(cause);
  }

  @Test
  void anyTextIsRefusedOrSurvivesBeingWrittenAgain() {
    List<String> bits =
        List.of(
            "tap", "swap", "use", "slide", "tick", "stroke", "type", ":", ":", ",", ",", "1", "-2",
            "+3", "left", " ", "é", "\"", "0,0");
    Dice dice = Dice.of(3);
    int read = 0;
    for (int i = 0; i < 20_000 * Integer.getInteger("fuzz", 1); i++) {
      StringBuilder text = new StringBuilder(dice.pick(bits.subList(0, 7))).append(':');
      for (int parts = dice.below(6); parts > 0; parts--) {
        text.append(dice.pick(bits));
      }
      Move move;
      try {
        move = Move.parse(text.toString());
      } catch (IllegalArgumentException refused) {
        assertThat(refused).hasMessageContaining("\"");
        continue;
      }
      read++;
      assertThat(move.toString()).matches(move instanceof Move.Type ? "\\S+" : "[a-z0-9:,-]+");
      assertThat(Move.parse(move.toString())).isEqualTo(move);
    }
    assertThat(read).isGreaterThan(100);
  }

  @Test
  void paddingIsReadAndIsNotEchoed() {
    // A million spaces would take a parser that backtracks over them half an hour.
    String spaces = " ".repeat(1_000_000);

    assertThat(Move.parse("tap" + spaces + ":1" + spaces + ",2")).hasToString("tap:1,2");
    for (String start : List.of("tap:1", "ta", "use:a", "slide:u", "type::a")) {
      assertThatIllegalArgumentException()
          .isThrownBy(() -> Move.parse(start + spaces + "p"))
          .satisfies(refusal -> assertThat(refusal.getMessage()).hasSizeLessThan(300));
    }
  }

  @Test
  void aStrokeHasALimit() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Move.parse("stroke" + ":0,0".repeat(Move.Stroke.MAX_SPOTS + 1)))
        .withMessageContaining("4,096");
  }
}
