package parlour.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.Map;
import org.junit.jupiter.api.Test;

class ModeTest {
  private final Mode plain = Mode.of("classic", Gesture.TAP);

  @Test
  void eachWithMethodLeavesTheOriginalAloneAndKeepsEarlierChanges() {
    Mode changed =
        plain.withoutUndo().withLevels(3).with(Option.toggle("proven", true)).withLowerBetter();

    assertThat(changed.defaults().options()).isEqualTo(Map.of("level", "1", "proven", "true"));
    assertThat(changed.levels()).isEqualTo(3);
    assertThat(changed.offersUndo()).isFalse();
    assertThat(plain.options()).isEmpty();
    assertThat(plain.offersUndo()).isTrue();
  }

  @Test
  void mistakesInADeclarationAreNamedAtOnce() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> GameInfo.of("My Game", 1, plain))
        .withMessageContaining("\"My Game\" cannot name a game");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> GameInfo.of("twins", 1, plain, plain))
        .withMessage("Two modes are called classic");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Option.range("size", 3, 8, 9))
        .withMessage("Option size starts at 9, outside 3 to 8");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> plain.defaults().number("size"))
        .withMessage("Mode classic declares no option size");
  }
}
