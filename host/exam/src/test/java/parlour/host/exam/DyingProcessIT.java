package parlour.host.exam;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import parlour.fixture.Tally;
import parlour.host.plugins.store.TempFiles;

/** Real processes die here; the next start is a session on the same profile. */
@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class DyingProcessIT extends FelixTestBase {
  private static final String NEW = "{'do':'new','game':'tally','save':true}";
  private static final String ROLL = "{'do':'move','move':'" + Tally.ROLL + "'}";
  private static final String DARE = "{'do':'move','move':'" + Tally.DARE + "'}";

  /** The assembled host without its plug-ins, which would only slow each start. */
  @BeforeEach
  void copyTheHost() throws IOException {
    for (String folder : List.of("lib", "bundles")) {
      Path copy = Files.createDirectories(product().resolve(folder));
      for (Path file : TempFiles.filesIn(HostSession.PRODUCT.resolve(folder))) {
        Files.copy(file, copy.resolve(file.getFileName()));
      }
    }
  }

  @Test
  void aGameThatCallsExitIsDisabledAtOnceAndItsPreviousVersionReturns() throws IOException {
    drop("tally.jar", BundleFixture.tally("1.0.0"));
    start().close();
    Path file = drop("tally.jar", BundleFixture.tally("2.0.0").plan("play", "exit"));

    assertThat(pipe(NEW, ROLL, DARE)).isEqualTo(3);

    HostSession host = start();
    assertThat(host.list()).containsExactly("tally 1.0.0 active", "tally 2.0.0 disabled");
    assertThat(host.stateAndReason(file)).contains("System.exit");
    assertThat(host.notices)
        .singleElement()
        .asString()
        .contains("Game of tally 2.0.0", "System.exit");
    assertThat(host.playthroughs.resume(host.games.require("tally")).view().turn()).isEqualTo(1);
    assertThat(start(Map.of("parlour.window", "true")).notices).hasSize(1);
    assertThat(start(Map.of("parlour.window", "true")).notices).isEmpty();
  }

  @Test
  void aGameThatCrashesTwoRunsInARowIsDisabled() throws IOException {
    Path file = drop("tally.jar", BundleFixture.tally("1.0.0").plan("play", "crash"));
    drop("other.jar", BundleFixture.game("other", "1.0.0"));

    assertThat(pipe(NEW, ROLL, DARE)).isEqualTo(9);
    HostSession between = start();
    assertThat(between.stateAndReason(file)).isEqualTo("active");
    between.close();
    assertThat(pipe(NEW, ROLL, DARE)).isEqualTo(9);

    HostSession host = start();
    assertThat(host.list()).containsExactly("other 1.0.0 active", "tally 1.0.0 disabled");
    assertThat(host.stateAndReason(file)).contains("twice in a row");
    host.plugins.enable(host.line(file));
    assertThat(host.stateAndReason(file)).isEqualTo("active");
  }

  @Test
  void killsInsideHealthyCallsBlameNobody() throws IOException {
    Path file = drop("tally.jar", BundleFixture.tally("1.0.0"));
    for (int run = 0; run < 2; run++) {
      try (CommandProcess pipe = new CommandProcess(product(), profile(), "pipe")) {
        pipe.send(NEW);
        pipe.send(Collections.nCopies(100, "{'do':'hint','millis':50}").toArray(String[]::new));
        assertThat(List.of(pipe.reply(), pipe.reply(), pipe.reply()))
            .allMatch(reply -> reply.contains("\"ok\":true"));
      }
    }

    HostSession host = start();
    assertThat(host.stateAndReason(file)).isEqualTo("active");
    assertThat(host.notices).isEmpty();
  }

  @Test
  void aProcessThatDiesMidInstallLeavesTheOldVersionPlaying() throws IOException {
    drop("tally.jar", BundleFixture.tally("1.0.0"));
    start().close();
    Path update = download("new.jar", BundleFixture.tally("2.0.0").plan("activation", "exit"));

    try (CommandProcess install =
        new CommandProcess(product(), profile(), "install", update.toString())) {
      assertThat(install.exitStatus()).isEqualTo(3);
    }

    assertThat(start().list()).containsExactly("tally 1.0.0 active", "tally 2.0.0 disabled");
  }

  @Test
  void safeModeStartsThoughAGameWouldEndTheProcess() throws IOException {
    drop("tally.jar", BundleFixture.tally("1.0.0").plan("activation", "crash"));

    try (CommandProcess list = new CommandProcess(product(), profile(), "--safe-mode", "list")) {
      assertThat(list.exitStatus()).isZero();
    }
  }

  private int pipe(String... requests) throws IOException {
    try (CommandProcess pipe = new CommandProcess(product(), profile(), "pipe")) {
      pipe.send(requests);
      return pipe.exitStatus();
    }
  }
}
