package parlour.host.exam;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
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
          "activation",
          "starting",
          "deal",
          "dealing",
          "draw",
          "drawing the board",
          "play",
          "playing a move",
          "advice",
          "thinking of a hint");

  @ParameterizedTest
  @CsvSource({"throw, failed", "hang, stopped responding"})
  void aFaultInAnyCallIsNamedAndCostsOnlyThatGame(String fault, String what) {
    drop("tally.jar", BundleFixture.tally("1.0.0"));
    HostSession host = start(fault.equals("hang") ? Map.of("parlour.patience", "2000") : Map.of());
    Playthrough bystander = host.play("tally", 1);

    // All at once, so that the timeout is waited out only once.
    Map<String, CompletableFuture<Throwable>> faults = new HashMap<>();
    for (String call : DOING.keySet()) {
      Path jar = download(call + ".jar", BundleFixture.game(call, "1.0.0").plan(call, fault));
      faults.put(
          call,
          CompletableFuture.supplyAsync(
              () -> catchThrowable(() -> provoke(host, jar, call)),
              task -> new Thread(task).start()));
    }
    bystander.play(Move.parse(Tally.ROLL), true);

    DOING.forEach(
        (call, doing) ->
            assertThat(faults.get(call).join())
                .isInstanceOf(GameFaultException.class)
                .hasMessageContaining(what + " while " + doing));
    String state = fault.equals("hang") ? "disabled" : "active";
    assertThat(host.list())
        .containsExactly("advice 1.0.0 " + state, "play 1.0.0 " + state, "tally 1.0.0 active");
    bystander.play(Move.parse(Tally.ROLL), true);
    assertThat(bystander.view().turn()).isEqualTo(3);

    host.plugins.enable(host.plugins.require("play"));
    host.playthroughs.closeAll();
    assertThat(host.playthroughs.resume(host.games.require("play")).view().turn()).isEqualTo(2);
  }

  @Test
  void aGameThatIsSlowToStartHoldsUpNothingElse() {
    HostSession host = start(Map.of("parlour.patience", "600000"));
    drop("slow.jar", BundleFixture.game("slow", "1.0.0").plan("activation", "hang"));
    host.plugins.scan();

    host.plugins.install(download("sea.jar", BundleFixture.theme("sea", "1.0.0")));
    host.plugins.install(download("tally.jar", BundleFixture.tally("1.0.0")));
    host.plugins.disable(host.plugins.require("sea"));

    assertThat(host.plugins.all())
        .extracting(line -> line.id() + " " + line.state().word())
        .containsExactly("tally active", "test.slow waiting", "sea disabled");
  }

  @Test
  void aGameThatHangsWhileStoppingIsStillReplaced() {
    drop("tally.jar", BundleFixture.tally("1.0.0").plan("deactivation", "hang"));
    HostSession host = start();

    drop("tally.jar", BundleFixture.tally("2.0.0"));

    assertThat(host.version()).isEqualTo("2.0.0");
  }

  private static void provoke(HostSession host, Path jar, String call) {
    host.plugins.install(jar);
    Playthrough open = host.play(call, 2);
    if (call.equals("advice")) {
      open.advise(Budget.of(Duration.ofMillis(1)));
    } else {
      open.play(Move.parse(Tally.DARE), true);
    }
  }
}
