package parlour.host.play;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import parlour.host.play.records.GameResult;

/** A folder's place is taken by a file, which stops every write under it, even root's. */
class FailedWritesTest {
  @TempDir Path home;
  @TempDir Path elsewhere;
  private Run run;

  @BeforeEach
  void blockTheProfile() throws IOException {
    run = new Run(home);
    Files.createFile(home.resolve("saves"));
    Files.createFile(home.resolve("records"));
  }

  @Test
  void aGameThatWasReplacedMeanwhileIsWrittenTooAndTheNewOneStaysInProgress() throws IOException {
    Playthrough first = run.start("solo");
    PositionView old = Run.roll(first, 20);
    Playthrough second = run.start("solo");
    first.close();
    PositionView fresh = Run.roll(second, 2);
    assertThat(run.playthroughs.unsaved()).hasSize(2);

    unblock();
    run.pendingWrites.retryNow();

    assertThat(second.isSaved()).isTrue();
    assertThat(run.playthroughs.unsaved()).isEmpty();
    assertThat(run.notices).hasSize(3).last().asString().contains("nothing was lost");
    Run next = new Run(run.crashInto(elsewhere));
    Playthrough resumed = next.resume();
    assertThat(resumed.view().board()).isEqualTo(fresh.board());
    assertThat(next.playthroughs.before(resumed).orElseThrow().get().view().board())
        .isEqualTo(old.board());
    assertThat(next.results()).extracting(GameResult::turns).contains(20);
  }

  @Test
  void writingIsRetriedUnasked() throws Exception {
    PositionView view = Run.roll(run.start("solo"), 5);
    CountDownLatch written = new CountDownLatch(1);
    run.pendingWrites.watch(
        () -> {
          if (run.pendingWrites.isEmpty()) {
            written.countDown();
          }
        });
    assertThat(run.pendingWrites.cause()).isPresent();

    unblock();

    assertThat(written.await(1, TimeUnit.MINUTES)).isTrue();
    assertThat(new Run(run.crashInto(elsewhere)).resume().view().board()).isEqualTo(view.board());
  }

  @Test
  void aClosedGameThatIsNotWrittenYetIsShownResumedAndExported() throws IOException {
    Playthrough first = run.start("solo");
    Run.roll(first, 8);
    PositionView view = first.undo().view();
    first.close();
    Path replay = elsewhere.resolve("kept.parlour");

    run.playthroughs.unsaved().get(0).export(replay);

    assertThat(run.playthroughs.replay(replay, id -> run.race).seek(99).view().board())
        .isEqualTo(view.board());
    assertThat(run.playthroughs.preview(run.race).saved().map(PositionView::turn)).contains(7);
    Playthrough resumed = run.resume();
    assertThat(resumed.redo().view().turn()).isEqualTo(8);
    assertThat(run.playthroughs.unsaved()).hasSize(1);
    unblock();
    run.playthroughs.closeAll();
    assertThat(run.pendingWrites.isEmpty()).isTrue();
    assertThat(new Run(home).resume().view().turn()).isEqualTo(8);
  }

  @Test
  void aGameIsNotCalledSavedWhileARestartWouldResumeAnother() throws IOException {
    unblock();
    Path current = Files.createDirectories(home.resolve("saves/race/current.json/in-the-way"));

    Playthrough game = run.start("solo");

    assertThat(game.isSaved()).isFalse();
    Files.delete(current);
    Files.delete(current.getParent());
    run.pendingWrites.retryNow();
    assertThat(game.isSaved()).isTrue();
  }

  /** Also ends the retries, which would otherwise write into the folder while it is deleted. */
  @AfterEach
  void letEverythingBeWritten() throws IOException {
    unblock();
    run.playthroughs.closeAll();
  }

  private void unblock() throws IOException {
    for (String folder : List.of("saves", "records")) {
      if (Files.isRegularFile(home.resolve(folder))) {
        Files.delete(home.resolve(folder));
      }
    }
  }
}
