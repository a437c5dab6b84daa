package parlour.host.exam;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import parlour.api.Move;
import parlour.fixture.Tally;
import parlour.host.base.text.Message;
import parlour.host.play.Playthrough;
import parlour.host.plugins.GameTrust;
import parlour.host.plugins.PluginState;
import parlour.host.plugins.jar.Sha256;
import parlour.host.runtime.DealSpec;
import parlour.host.runtime.Game;
import parlour.host.runtime.Isolation;
import parlour.host.runtime.process.GameProcesses;

/** Strangers' games, which run in processes of their own. */
class OutsideGameIT extends FelixTestBase {
  @Test
  void aGameSeesThePlayersFilesOnlyWhileThatBuildIsTrusted() throws IOException {
    HostSession host = startWithSandbox();
    Path diary = Files.writeString(root.resolve("diary.txt"), "private");
    Path file = dropOutside("tally.jar", BundleFixture.tally("1.0.0").plan("peek", diary));

    assertThat(isolation(host, file)).isEqualTo(Isolation.SANDBOX);
    assertThat(startingSum(host, "tally")).isZero();

    host.plugins.setTrusted(host.line(file), true);
    assertThat(isolation(host, file)).isEqualTo(Isolation.PROCESS);
    assertThat(startingSum(host, "tally")).isEqualTo(7);

    dropOutside("tally.jar", BundleFixture.tally("1.0.1").plan("peek", diary));
    assertThat(isolation(host, file)).isEqualTo(Isolation.SANDBOX);
    assertThat(startingSum(host, "tally")).isZero();
  }

  @Test
  void aGameFromAReleasedProfileKeepsItsRightsUntilTheyAreTakenBack() throws IOException {
    Path file = dropOutside("tally.jar", BundleFixture.tally("1.0.0"));
    Path off = dropOutside("off.jar", BundleFixture.game("off", "1.0.0"));
    BundleFixture.write(
        profile().resolve("installed/ledger.json"),
        """
        {"format": 1,
         "families": {"test.tally": {"kind": "game", "id": "tally", "active": "A", "place": "profile/tally.jar"}},
         "revisions": {"A": {"arrival": 1}, "B": {"arrival": 2, "diedIn": "PLAY",
           "verdict": {"cause": "DEADLY", "reason": {"en": "It called exit."}, "details": "", "untold": true}}}}
        """
            .replace("\"A\"", '"' + Sha256.of(file) + '"')
            .replace("\"B\"", '"' + Sha256.of(off) + '"')
            .getBytes(UTF_8));
    HostSession host = startWithSandbox();

    assertThat(host.stateAndReason(off)).isEqualTo("disabled: It called exit.");
    assertThat(host.line(file).rights().orElseThrow().trust()).isEqualTo(GameTrust.INHERITED);
    assertThat(isolation(host, file)).isEqualTo(Isolation.PROCESS);

    host.plugins.setTrusted(host.line(file), false);
    assertThat(isolation(restart(host), file)).isEqualTo(Isolation.SANDBOX);
  }

  @Test
  void anUpdateKeepsTheBoardFromTheHostToAProcessAndBack() {
    drop("tally.jar", BundleFixture.tally("1.0.0"));
    HostSession host = start();
    Playthrough open = host.play("tally", 3);
    long score = open.view().standing().score();

    dropOutside("tally.jar", BundleFixture.tally("1.1.0").plan("play", "exit"));
    host.plugins.refresh();
    assertThat(open.view().game().runtime().isolation()).isNotEqualTo(Isolation.HOST);
    assertThat(host.bundles("test.tally")).isEmpty();
    assertThatThrownBy(() -> open.play(Move.parse(Tally.DARE), true))
        .hasMessageContaining("Game of tally");

    drop("tally.jar", BundleFixture.tally("1.2.0"));
    host.plugins.refresh();
    assertThat(open.view().game().runtime().isolation()).isEqualTo(Isolation.HOST);
    assertThat(open.view().standing().score()).isEqualTo(score);
    IntStream.range(0, 3).forEach(move -> open.undo());
    assertThat(open.view().turn()).isZero();
  }

  @Test
  void onceSeenAGameIsListedAndDrawnWithNoProcess() {
    dropOutside("tally.jar", BundleFixture.tally("1.0.0"));
    start().close();
    Set<ProcessHandle> ending = ProcessHandle.current().children().collect(Collectors.toSet());

    HostSession host = start();

    assertThat(host.list()).containsExactly("tally 1.0.0 active");
    assertThat(host.games.require("tally").name()).hasToString("Game of tally");
    assertThat(host.games.require("tally").runtime().sample().sprites()).hasSize(1);
    assertThat(ProcessHandle.current().children()).isSubsetOf(ending);
  }

  @Test
  void eachGameHasItsOwnLibrariesAndProviders() {
    dropOutside(
        "old.jar", BundleFixture.game("old", "1.0.0").imports("acme.dice;version=\"[1.2,1.3)\""));
    dropOutside(
        "dice.jar", BundleFixture.library("acme.dice", "1.2.0").file("acme/dice/number.txt", "12"));
    HostSession host = start();

    host.plugins.install(
        download(
            "wood.jar",
            BundleFixture.library("acme.wood", "1.0.0").header("Import-Package", "acme.dice")));
    host.plugins.install(
        download(
            "dice.jar",
            BundleFixture.library("acme.dice", "1.3.0")
                .header("Import-Package", "acme.wood")
                .file("acme/dice/number.txt", "13")));
    host.plugins.install(
        download(
            "new.jar",
            BundleFixture.game("new", "1.0.0")
                .imports("acme.dice;version=\"[1.3,2)\"")
                .file(
                    "META-INF/services/java.util.function.IntSupplier", "parlour.fixture.Bonus")));

    assertThat(startingSum(host, "old")).isEqualTo(12);
    assertThat(startingSum(host, "new")).isEqualTo(1013);
    assertThat(host.plugins.refresh())
        .hasSize(5)
        .allMatch(line -> line.state() == PluginState.ACTIVE);
    assertThat(host.bundles("acme.dice")).isEmpty();
  }

  private HostSession startWithSandbox() {
    HostSession host = start();
    Optional<Message> whyNot = host.service(GameProcesses.class).whyNoSandbox();
    assumeTrue(whyNot.isEmpty(), () -> "There is no sandbox here, because " + whyNot.orElseThrow());
    return host;
  }

  /** As the list says it, which must be how the game really runs. */
  private static Isolation isolation(HostSession host, Path file) {
    Isolation listed = host.line(file).rights().orElseThrow().isolation();
    assertThat(host.games.require("tally").runtime().isolation()).isEqualTo(listed);
    return listed;
  }

  private static long startingSum(HostSession host, String id) {
    Game game = host.games.require(id);
    return game.runtime()
        .deal(DealSpec.of(game.info().modes().get(0).defaults(), 1))
        .board()
        .standing()
        .score();
  }
}
