package parlour.host.base.thread;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Future;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import parlour.host.base.text.UserFacingException;

class SerialExecutorTest {
  private final List<Throwable> failures = new ArrayList<>();
  private final SerialExecutor executor = new SerialExecutor("test", failures::add);

  @Test
  void tasksRunInOrderAndClosingRunsThoseThatAreQueued() {
    List<Integer> done = new ArrayList<>();
    IntStream.range(0, 99).forEach(number -> executor.execute(() -> done.add(number)));

    executor.close(() -> done.add(99)).join();

    assertThat(done).isEqualTo(IntStream.range(0, 100).boxed().toList());
  }

  @Test
  void anErrorIsReportedAndLaterTasksStillRun() {
    Error error = new StackOverflowError();
    executor.execute(
        () -> {
          throw error;
        });

    assertThat(executor.call(() -> "next")).isEqualTo("next");
    assertThat(failures).containsExactly(error);
  }

  @Test
  void aCallerThatWaitsGetsTheFailureItself() {
    assertThatThrownBy(() -> executor.call(() -> List.of().get(0)))
        .isInstanceOf(IndexOutOfBoundsException.class);
    assertThat(failures).isEmpty();
  }

  @Test
  void nothingWaitsAfterClosing() {
    Future<?> delayed = executor.schedule(Duration.ofDays(1), () -> {});
    executor.close().join();

    assertThatThrownBy(() -> executor.call(() -> 1)).isInstanceOf(UserFacingException.class);
    assertThat(executor.submit(() -> 1)).isCompletedExceptionally();
    assertThat(executor.close()).isCompleted();
    assertThat(delayed).isCancelled();
  }

  @Test
  void confinementIsAssertedAndATaskCannotWaitForItself() {
    executor.execute(executor::assertCurrent);

    assertThatThrownBy(() -> executor.call(() -> executor.call(() -> 1)))
        .hasMessageContaining("wait for itself");
    assertThatThrownBy(executor::assertCurrent).hasMessageContaining("confined to test");
    assertThat(failures).isEmpty();
  }
}
