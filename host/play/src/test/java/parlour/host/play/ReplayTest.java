package parlour.host.play;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ReplayTest {
  @TempDir Path home;
  private Run run;
  private PositionView end;
  private Path file;

  @BeforeEach
  void playAndExport() {
    run = new Run(home);
    file = home.resolve("my game.parlour");
    try (Playthrough game = run.start("solo")) {
      Run.roll(game, 6);
      end = game.undo().view();
      game.export(file);
    }
  }

  @Test
  void showsEachMoveFromTheDealToWherePlayStopped() {
    Replay replay = run.playthroughs.replay(run.race, end.deal(), end.id());
    assertThat(replay.view().turn()).isZero();
    for (int turn = 1; turn <= 5; turn++) {
      assertThat(replay.next().orElseThrow().beats()).hasSize(2);
    }
    assertThat(replay.next()).isEmpty();
    assertThat(replay.view().board()).isEqualTo(end.board());
  }

  @Test
  void playingOnIsANewAssistedGameAndTheOldOneStays() {
    Replay replay = run.playthroughs.replay(file, id -> run.race);
    replay.seek(2);
    Playthrough branch = replay.playOn();

    assertThat(Run.roll(branch, 3).board()).isEqualTo(end.board());
    assertThat(branch.view().assisted()).isTrue();
    assertThat(run.playthroughs.before(branch).orElseThrow().get().view().id()).isEqualTo(end.id());
  }

  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "UTF-16LE"})
  void aFileThatWindowsSavedAgainStillPlays(Charset charset) throws IOException {
    Files.writeString(file, "\uFEFF" + Files.readString(file).replace("\n", " \r\n\r\n"), charset);
    assertThat(run.playthroughs.replay(file, id -> run.race).seek(99).view().board())
        .isEqualTo(end.board());
  }

  @Test
  void aGameWhoseMovesDoNotLeadToItsEndIsRefused() throws IOException {
    Files.writeString(file, Files.readString(file).replace("\"seed\":7", "\"seed\":8"));
    assertThatThrownBy(() -> run.playthroughs.replay(file, id -> run.race))
        .hasMessageContaining("other rules");
  }
}
