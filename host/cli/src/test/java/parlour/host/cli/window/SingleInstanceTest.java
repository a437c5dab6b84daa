package parlour.host.cli.window;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import parlour.host.play.deal.DealRequest;

class SingleInstanceTest {
  @TempDir Path home;
  @TempDir Path first;
  @TempDir Path second;

  @Test
  void aSecondLaunchHandsItsRequestToTheOpenWindow() {
    DealRequest dealRequest =
        new DealRequest(
            Optional.of("ore"),
            Map.of("size", "5"),
            OptionalLong.of(-7),
            Optional.of("2 \"0\"\n猫"));
    LaunchRequest request =
        new LaunchRequest.Play("2048", Optional.of(dealRequest), Optional.of("ink"));
    OpenWindow open = new OpenWindow();
    CompletableFuture<Boolean> running =
        CompletableFuture.supplyAsync(
            () -> new SingleInstance(home, first).open(new LaunchRequest.Library(), open));
    open.opened.join();

    OpenWindow unused = new OpenWindow();
    assertThat(new SingleInstance(home, second).open(request, unused)).isFalse();
    assertThat(open.shown.join()).isEqualTo(request);
    assertThat(unused.opened).isNotDone();
    assertThat(running.join()).isTrue();
  }

  @Test
  void withNoSocketToBeHadEachLaunchOpensItsOwnWindow() {
    Path tooLongForASocket = first.resolve("x".repeat(200));
    OpenWindow open = new OpenWindow();
    CompletableFuture<Boolean> running =
        CompletableFuture.supplyAsync(
            () ->
                new SingleInstance(home, tooLongForASocket)
                    .open(new LaunchRequest.Library(), open));
    open.opened.join();

    OpenWindow another = new OpenWindow();
    another.show(new LaunchRequest.Library());
    assertThat(new SingleInstance(home, second).open(new LaunchRequest.Code("x"), another))
        .isTrue();
    assertThat(another.opened).isCompletedWithValue(new LaunchRequest.Code("x"));
    open.show(new LaunchRequest.Library());
    assertThat(running.join()).isTrue();
  }

  /** Stays open until it is shown a second request. */
  private static final class OpenWindow implements MainWindow {
    final CompletableFuture<LaunchRequest> opened = new CompletableFuture<>();
    final CompletableFuture<LaunchRequest> shown = new CompletableFuture<>();

    @Override
    public void run(LaunchRequest request) {
      opened.complete(request);
      shown.join();
    }

    @Override
    public void show(LaunchRequest request) {
      shown.complete(request);
    }
  }
}
