package parlour.host.core.window;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import parlour.host.core.deal.Wish;

class DoorbellTest {
  @TempDir Path home;
  @TempDir Path first;
  @TempDir Path second;

  @Test
  void aSecondLaunchHandsItsRequestToTheOpenWindow() {
    Wish wish =
        new Wish(
            Optional.of("ore"),
            Map.of("size", "5"),
            OptionalLong.of(-7),
            Optional.of("2 \"0\"\n猫"));
    Request request = new Request.Play("2048", Optional.of(wish), Optional.of("ink"));
    OpenWindow open = new OpenWindow();
    CompletableFuture<Boolean> running =
        CompletableFuture.supplyAsync(
            () -> new Doorbell(home, first).open(new Request.Library(), open));
    open.opened.join();

    OpenWindow unused = new OpenWindow();
    assertThat(new Doorbell(home, second).open(request, unused)).isFalse();
    assertThat(open.shown.join()).isEqualTo(request);
    assertThat(unused.opened).isNotDone();
    assertThat(running.join()).isTrue();
  }

  /** Stays open until it is shown a second request. */
  private static final class OpenWindow implements Window {
    final CompletableFuture<Request> opened = new CompletableFuture<>();
    final CompletableFuture<Request> shown = new CompletableFuture<>();

    @Override
    public void run(Request request) {
      opened.complete(request);
      shown.join();
    }

    @Override
    public void show(Request request) {
      shown.complete(request);
    }
  }
}
