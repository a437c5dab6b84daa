package parlour.host.core.game;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.api.Test;

class GuardTest {
  @Test
  void whateverAGameThrowsBecomesAFaultThatNamesIt() {
    Guard guard = new Guard("race", Duration.ofMinutes(1), Witness.NONE);
    assertThatThrownBy(
            () ->
                guard.call(
                    Call.DEAL,
                    () -> {
                      throw new StackOverflowError("too deep");
                    }))
        .isInstanceOfSatisfying(
            GameFault.class, fault -> assertThat(fault.details()).contains("GuardTest"))
        .hasMessage("race failed while dealing: java.lang.StackOverflowError: too deep");
    assertThat(guard.call(Call.PLAY, () -> "still callable")).isEqualTo("still callable");
  }

  @Test
  void aGameThatHangsIsNeverCalledAgain() {
    Guard guard = new Guard("race", Duration.ofMillis(1), Witness.NONE);
    CompletableFuture<String> never = new CompletableFuture<>();
    AtomicBoolean called = new AtomicBoolean();

    assertThatThrownBy(() -> guard.call(Call.PLAY, never::join))
        .hasMessageContaining("stopped responding while playing");
    assertThatThrownBy(() -> guard.call(Call.DRAW, () -> called.getAndSet(true)))
        .isInstanceOf(GameFault.class);
    assertThat(called).isFalse();
    never.complete("released");
  }
}
