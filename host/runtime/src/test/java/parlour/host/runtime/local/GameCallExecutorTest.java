package parlour.host.runtime.local;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.api.Test;
import parlour.host.runtime.GameCall;
import parlour.host.runtime.GameFaultException;

class GameCallExecutorTest {
  @Test
  void whateverAGameThrowsBecomesAFaultThatNamesIt() {
    GameCallExecutor executor = new GameCallExecutor("race", Duration.ofMinutes(1), fault -> {});
    assertThatThrownBy(
            () ->
                executor.call(
                    GameCall.DEAL,
                    () -> {
                      throw new StackOverflowError("too deep");
                    }))
        .isInstanceOfSatisfying(
            GameFaultException.class,
            fault -> assertThat(fault.details()).contains("GameCallExecutorTest"))
        .hasMessage("race failed while dealing: java.lang.StackOverflowError: too deep");
    assertThat(executor.call(GameCall.PLAY, () -> "still callable")).isEqualTo("still callable");
  }

  @Test
  void aGameThatHangsIsNeverCalledAgain() {
    GameCallExecutor executor = new GameCallExecutor("race", Duration.ofMillis(1), fault -> {});
    CompletableFuture<String> never = new CompletableFuture<>();
    AtomicBoolean called = new AtomicBoolean();

    assertThatThrownBy(() -> executor.call(GameCall.PLAY, never::join))
        .hasMessageContaining("stopped responding while playing");
    assertThatThrownBy(() -> executor.call(GameCall.DRAW, () -> called.getAndSet(true)))
        .isInstanceOf(GameFaultException.class);
    assertThat(called).isFalse();
    never.complete("released");
  }
}
