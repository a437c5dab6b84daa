package parlour.host.exam;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import parlour.api.Budget;
import parlour.api.Move;
import parlour.fixture.Tally;
import parlour.host.play.Playthrough;
import parlour.host.runtime.GameFaultException;

class FaultyGameIT extends FelixTestBase {
  private static final Map<String, String> DOING =
      Map.of(
          "deal",
          "dealing",
          "play",
          "playing a move",
          "draw",
          "drawing the board",
          "advice",
          "thinking of a hint");

  @ParameterizedTest
  @CsvSource({"throw, failed", "hang, stopped responding"})
  void aFaultInAnyCallIsNamedAndCostsOnlyThatGame(String misdeed, String what) {
    drop("tally.jar", BundleFixture.tally("1.0.0"));
    DOING
        .keySet()
        .forEach(
            call -> drop(call + ".jar", BundleFixture.game(call, "1.0.0").plan(call, misdeed)));
    HostSession host =
        start(misdeed.equals("hang") ? Map.of("parlour.patience", "2000") : Map.of());
    Playthrough bystander = host.play("tally", 1);

    // All at once, so that the guard's patience is waited out only once.
    ExecutorService players = Executors.newCachedThreadPool();
    Map<String, CompletableFuture<Throwable>> faults = new HashMap<>();
    DOING
        .keySet()
        .forEach(
            call ->
                faults.put(
                    call,
                    CompletableFuture.supplyAsync(
                        () -> catchThrowable(() -> provoke(host, call)), players)));
    players.shutdown();
    Path starting =
        drop(
            "activation.jar",
            BundleFixture.game("activation", "1.0.0").plan("activation", misdeed));
    bystander.play(Move.parse(Tally.ROLL), true);

    assertThat(host.stateAndReason(starting))
        .startsWith("rejected")
        .contains(what + " while starting");
    DOING.forEach(
        (call, doing) ->
            assertThat(faults.get(call).join())
                .isInstanceOf(GameFaultException.class)
                .hasMessageStartingWith("Game of " + call + " " + what + " while " + doing));
    assertThat(host.list())
        .contains(
            "tally 1.0.0 active", "play 1.0.0 " + (misdeed.equals("hang") ? "disabled" : "active"));
    bystander.play(Move.parse(Tally.ROLL), true);
    assertThat(bystander.view().turn()).isEqualTo(3);

    host.plugins.enable(host.plugins.require("play"));
    host.playthroughs.closeAll();
    assertThat(host.playthroughs.resume(host.games.require("play")).view().turn()).isEqualTo(2);
  }

  @Test
  void aGameThatHangsWhileStoppingIsStillReplaced() {
    drop("tally.jar", BundleFixture.tally("1.0.0").plan("deactivation", "hang"));
    HostSession host = start();

    drop("tally.jar", BundleFixture.tally("2.0.0"));

    assertThat(host.version()).isEqualTo("2.0.0");
  }

  private static void provoke(HostSession host, String call) {
    Playthrough open = host.play(call, 2);
    if (call.equals("advice")) {
      open.advise(Budget.of(Duration.ofMillis(1)));
    } else {
      open.play(Move.parse(Tally.DARE), true);
    }
  }
}
