package parlour.host.play;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import parlour.api.Dice;
import parlour.api.Move;
import parlour.host.base.text.UserFacingException;
import parlour.host.play.race.Race;
import parlour.host.play.records.GameResult;

class NothingIsLostTest {
  @TempDir Path home;
  @TempDir Path spare;
  private Run run;

  @BeforeEach
  void start() {
    run = new Run(home);
  }

  @Test
  void afterACrashAtAnyPointOfARandomGameEverythingIsThere() {
    Dice dice = Dice.of(11);
    Playthrough game = run.start("timed");
    for (int crash = 0; crash < 25; crash++) {
      for (int i = dice.below(80); i > 0; i--) {
        int roll = dice.below(10);
        if (roll < 2 && game.view().canUndo()) {
          game.undo();
        } else if (roll < 4 && game.view().canRedo()) {
          game.redo();
        } else {
          game.play(roll < 7 ? Race.ROLL : Move.TICK, false);
        }
      }
      try (Playthrough resumed = new Run(run.crashInto(spare.resolve("" + crash))).resume()) {
        assertThat(resumed.view())
            .usingRecursiveComparison()
            .ignoringFields("game", "mode")
            .isEqualTo(game.view());
      }
    }
  }

  @Test
  void aLastLineTornAnywhereCostsAtMostThatMove() throws IOException {
    PositionView view = Run.roll(run.start("solo"), 3);
    byte[] whole = Files.readAllBytes(run.file(view));
    int lastLine = new String(whole, UTF_8).stripTrailing().lastIndexOf('\n') + 1;
    for (int length = lastLine; length < whole.length; length++) {
      Run next = new Run(run.crashInto(spare.resolve("" + length)));
      Files.write(next.file(view), Arrays.copyOf(whole, length));
      int kept = length == whole.length - 1 ? 3 : 2;
      try (Playthrough resumed = next.resume()) {
        assertThat(resumed.view().turn()).isEqualTo(kept);
        Run.roll(resumed, 1);
      }
      try (Playthrough again = next.resume()) {
        assertThat(again.view().turn()).isEqualTo(kept + 1);
      }
      assertThat(next.notices).isEmpty();
    }
  }

  @Test
  void aDamagedSaveIsKeptByteForByteAndPlayGoesOnFromWhatIsSound() throws IOException {
    Playthrough game = run.start("solo");
    PositionView view = Run.roll(game, 6);
    game.close();
    List<String> lines = Files.readAllLines(run.file(view));
    lines.set(6, "{\"move\":\"sl\0\0\0");
    byte[] damaged = Files.readAllBytes(Files.write(run.file(view), lines));

    try (Playthrough resumed = run.resume()) {
      assertThat(Run.roll(resumed, 1).turn()).isEqualTo(5);
    }
    assertThat(run.notices).singleElement().asString().contains("damaged at line 7", "at move 4");
    assertThat(run.file(view)).hasBinaryContent(damaged);
    assertThat(run.resume().view().turn()).isEqualTo(5);
  }

  @Test
  void aDamagedSnapshotCostsNothing() throws IOException {
    Playthrough game = run.start("solo");
    PositionView view = Run.roll(game, 250);
    game.close();
    Path file = run.file(view);
    Files.writeString(file, Files.readString(file).replaceAll("(?m)^(\\{\"step.*\"run\":)", "$19"));

    assertThat(run.resume().view().board()).isEqualTo(view.board());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "''|is damaged",
        "my notes|is damaged",
        "{\"format\":3}|has format 3, from a newer Parlour"
      })
  void aSaveThatCannotBeReadIsKeptAndReported(String content, String reason) throws IOException {
    Playthrough game = run.start("solo");
    game.close();
    Path file = Files.writeString(run.file(game.view()), content);

    assertThatThrownBy(run::resume).hasMessageContaining(reason);
    try (Playthrough dealt = run.playthroughs.resumeOrStart(run.race)) {
      assertThat(Run.roll(dealt, 1).turn()).isEqualTo(1);
    }
    assertThat(run.notices).singleElement().asString().contains(reason, "A new game was dealt.");
    assertThat(file).hasBinaryContent(content.getBytes(UTF_8));
  }

  @Test
  void aMangledSaveIsResumedOrRefusedAndNeverRewritten() throws IOException {
    Playthrough game = run.start("solo");
    PositionView view = Run.roll(game, 4);
    game.undo();
    game.close();
    byte[] whole = Files.readAllBytes(run.file(view));
    byte[] noise = "{}[]\":,-0919ae\\\n\0".getBytes(UTF_8);
    Dice dice = Dice.of(5);
    int resumed = 0;
    for (int i = 0; i < 150 * Integer.getInteger("fuzz", 1); i++) {
      byte[] mangled = whole.clone();
      for (int faults = 1 + dice.below(2); faults > 0; faults--) {
        mangled[dice.below(mangled.length - 1)] = noise[dice.below(noise.length)];
      }
      Run next = new Run(run.crashInto(spare.resolve("" + i)));
      Files.write(next.file(view), mangled);
      try (Playthrough opened = next.resume()) {
        assertThat(opened.view().turn()).isBetween(0, 4);
        resumed++;
      } catch (UserFacingException error) {
        assertThat(error).hasMessageContaining("kept as it is");
      }
      assertThat(Files.readAllBytes(next.file(view))).startsWith(mangled);
      next.race.close();
    }
    assertThat(resumed).isGreaterThan(20);
  }

  @Test
  void whenNothingCanBeWrittenPlayGoesOnAndIsSavedOnceItCanBe() throws IOException {
    Path obstacle = Files.createFile(home.resolve("saves"));
    Playthrough game = run.start("solo");
    PositionView view = Run.roll(game, 20);
    assertThat(game.isSaved()).isFalse();
    assertThat(run.notices).singleElement().asString().startsWith("Your game is not being saved");

    Files.delete(obstacle);
    game.close();
    Playthrough resumed = new Run(home).resume();
    assertThat(resumed.view().board()).isEqualTo(view.board());
    assertThat(resumed.undo().view().turn()).isEqualTo(19);
  }

  @Test
  void aSecondWriterIsRefusedUntilTheFirstLetsGo() {
    Playthrough first = run.start("solo");
    Run.roll(first, 1);
    Run other = new Run(home);

    assertThatThrownBy(other::resume).hasMessageContaining("open in another Parlour");
    assertThatThrownBy(() -> other.start("solo")).hasMessageContaining("open in another Parlour");
    assertThat(other.playthroughs.preview(other.race).saved().map(PositionView::turn)).contains(1);
    first.close();
    assertThat(other.resume().view().turn()).isEqualTo(1);
  }

  @Test
  void eachModeKeepsItsOwnGame() {
    PositionView solo = Run.roll(run.start("solo"), 2);
    PositionView strict = Run.roll(run.start("strict"), 3);
    run.playthroughs.closeAll();

    Run next = new Run(home);
    assertThat(next.resume().view().id()).isEqualTo(strict.id());
    assertThat(next.playthroughs.resumeOrStart(next.race, solo.mode()).view().turn()).isEqualTo(2);
  }

  @Test
  void aBestScoreSurvivesACrashAndThenNewGame() {
    long best = Run.roll(run.start("solo"), 30).standing().score();

    Run next = new Run(run.crashInto(spare));
    next.start("solo");
    assertThat(next.results()).extracting(GameResult::value).containsExactly(best);
  }

  @Test
  void aVeryLongGameResumesWithAllOfItsUndo() throws IOException {
    Playthrough game = run.start("solo");
    game.close();
    Files.writeString(
        run.file(game.view()),
        "{\"move\":\"slide:right\",\"ms\":1}\n".repeat(100_000),
        StandardOpenOption.APPEND);

    Playthrough resumed = run.resume();
    assertThat(resumed.undo().view().turn()).isEqualTo(99_999);
    assertThat(resumed.rewind(1).view().standing().score())
        .isEqualTo(1 + Dice.forMove(7, 0).below(6));
  }
}
