package parlour.host.shell.ending;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.StandardCharsets;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import parlour.api.Counter;
import parlour.api.Standing;
import parlour.api.Status;
import parlour.api.Text;
import parlour.host.base.text.Message;
import parlour.host.base.text.MessageBundle;

class EndingTextsTest {
  private static final MessageBundle GAME =
      MessageBundle.copiedFrom(
          name ->
              Optional.of(
                  "counter.jam = Jam\ncounter.ice = Ice\nown = Stuck"
                      .getBytes(StandardCharsets.UTF_8)));
  private static final Standing LOST =
      Standing.of(Status.LOST, 0)
          .withCounters(
              Counter.of("jam", 13).withTarget(20),
              Counter.of("met", 9).withTarget(5),
              Counter.of("ice", 2).asGoal());

  @Test
  void aLossNamesEachGoalThatWasNotMet() {
    assertThat(EndingTexts.reason(GAME, LOST).map(Message::toString))
        .contains("Jam: 7 short · Ice: 2 short");
  }

  @Test
  void aGamesOwnReasonComesFirst() {
    assertThat(EndingTexts.reason(GAME, LOST.withReason(Text.of("own"))).map(Message::toString))
        .contains("Stuck");
  }
}
