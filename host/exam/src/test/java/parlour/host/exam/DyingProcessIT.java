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
import parlour.host.core.plugin.store.Scratch;

/** Real processes die here; the next start is a session on the same profile. */
@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class DyingProcessIT extends OnFelix {
  private static final String NEW = "{'do':'new','game':'tally','save':true}";
  private static final String ROLL = "{'do':'move','move':'" + Tally.ROLL + "'}";
  private static final String DARE = "{'do':'move','move':'" + Tally.DARE + "'}";

  /** The assembled host without its plug-ins, which would only slow each start. */
  @BeforeEach
  void copyTheHost() throws IOException {
    for (String folder : List.of("lib", "bundles")) {
      Path copy = Files.createDirectories(product().resolve(folder));
      for (Path file : Scratch.filesIn(Session.PRODUCT.resolve(folder))) {
        Files.copy(file, copy.resolve(file.getFileName()));
      }
    }
  }

  @Test
  void aGameThatCallsExitIsDisabledAtOnceAndItsPreviousVersionReturns() throws IOException {
    drop("tally.jar", Fixture.tally("1.0.0"));
    start().close();
    Path file = drop("tally.jar", Fixture.tally("2.0.0").plan("play", "exit"));

    assertThat(pipe(NEW, ROLL, DARE)).isEqualTo(3);

    Session host = start();
    assertThat(host.list()).containsExactly("tally 1.0.0 active", "tally 2.0.0 disabled");
    assertThat(host.verdict(file)).contains("System.exit");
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
    Path file = drop("tally.jar", Fixture.tally("1.0.0").plan("play", "crash"));
    drop("other.jar", Fixture.game("other", "1.0.0"));

    assertThat(pipe(NEW, ROLL, DARE)).isEqualTo(9);
    Session between = start();
    assertThat(between.verdict(file)).isEqualTo("active");
    between.close();
    assertThat(pipe(NEW, ROLL, DARE)).isEqualTo(9);

    Session host = start();
    assertThat(host.list()).containsExactly("other 1.0.0 active", "tally 1.0.0 disabled");
    assertThat(host.verdict(file)).contains("twice in a row");
    host.plugins.enable(host.line(file));
    assertThat(host.verdict(file)).isEqualTo("active");
  }

  @Test
  void killsInsideHealthyCallsBlameNobody() throws IOException {
    Path file = drop("tally.jar", Fixture.tally("1.0.0"));
    for (int run = 0; run < 2; run++) {
      try (Command pipe = new Command(product(), profile(), "pipe")) {
        pipe.send(NEW);
        pipe.send(Collections.nCopies(100, "{'do':'hint','millis':50}").toArray(String[]::new));
        assertThat(List.of(pipe.reply(), pipe.reply(), pipe.reply()))
            .allMatch(reply -> reply.contains("\"ok\":true"));
      }
    }

    Session host = start();
    assertThat(host.verdict(file)).isEqualTo("active");
    assertThat(host.notices).isEmpty();
  }

  @Test
  void aProcessThatDiesMidInstallLeavesTheOldVersionPlaying() throws IOException {
    drop("tally.jar", Fixture.tally("1.0.0"));
    start().close();
    Path update = download("new.jar", Fixture.tally("2.0.0").plan("activation", "exit"));

    try (Command install = new Command(product(), profile(), "install", update.toString())) {
      assertThat(install.exitStatus()).isEqualTo(3);
    }

    assertThat(start().list()).containsExactly("tally 1.0.0 active", "tally 2.0.0 disabled");
  }

  @Test
  void safeModeStartsThoughAGameWouldEndTheProcess() throws IOException {
    drop("tally.jar", Fixture.tally("1.0.0").plan("activation", "crash"));

    try (Command list = new Command(product(), profile(), "--safe-mode", "list")) {
      assertThat(list.exitStatus()).isZero();
    }
  }

  private int pipe(String... requests) throws IOException {
    try (Command pipe = new Command(product(), profile(), "pipe")) {
      pipe.send(requests);
      return pipe.exitStatus();
    }
  }
}
