package parlour.host.play;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import parlour.api.Budget;
import parlour.api.Move;
import parlour.api.Status;
import parlour.host.play.race.Race;
import parlour.host.runtime.Beat;
import parlour.host.runtime.Game;
import parlour.host.runtime.GameFaultException;
import parlour.host.runtime.IllegalMoveException;

class PlaythroughTest {
  @TempDir Path home;
  private Run run;

  @BeforeEach
  void start() {
    run = new Run(home);
  }

  @Test
  void undoAndRedoWalkTheSamePositionsAndCannotRollAgain() {
    Playthrough game = run.start("solo");
    List<Long> scores = new ArrayList<>(List.of(0L));
    for (int i = 0; i < 450; i++) {
      scores.add(Run.roll(game, 1).standing().score());
    }
    for (int turn = 449; turn >= 0; turn--) {
      assertThat(game.undo().view().standing().score()).isEqualTo(scores.get(turn));
    }
    assertThatThrownBy(game::undo).hasMessage("There is no move to undo.");
    assertThat(game.redo().view().standing().score()).isEqualTo(scores.get(1));
    assertThat(Run.roll(game, 300).standing().score()).isEqualTo(scores.get(301));
    assertThatThrownBy(game::redo).hasMessage("There is no move to redo.");
  }

  @Test
  void aLossCanBeUndone() {
    Playthrough game = run.start("solo");
    assertThat(game.play(Race.JUMP, false).view().standing().status()).isEqualTo(Status.LOST);
    assertThat(game.undo().view().isPlaying()).isTrue();
  }

  @Test
  void aRefusedMoveGivesTheGamesReasonAndBeatsAndChangesNothing() throws IOException {
    Playthrough game = run.start("solo");
    PositionView before = Run.roll(game, 2);
    String file = Files.readString(run.file(before));

    assertThatThrownBy(() -> game.play(Race.ILLEGAL, true))
        .hasMessage("You can't play slide:up.")
        .isInstanceOfSatisfying(
            IllegalMoveException.class, refused -> assertThat(refused.beats()).hasSize(1));
    assertThat(game.view()).isEqualTo(before);
    assertThat(run.file(before)).hasContent(file);
  }

  @Test
  void beatsAreDrawnOnlyForAWatcher() {
    Playthrough game = run.start("solo");
    assertThat(game.play(Race.ROLL, true).beats())
        .extracting(Beat::cue)
        .containsExactly("wind-up", "move");
    assertThat(game.play(Race.ROLL, false).beats()).extracting(Beat::cue).containsExactly("move");
  }

  @Test
  void ticksAreCountedApartAndLeaveThePlayersDiceAlone() {
    long untimed = Run.roll(run.start("solo"), 2).standing().score();
    Playthrough game = run.start("timed");
    for (Move move : List.of(Move.TICK, Race.ROLL, Move.TICK, Move.TICK, Race.ROLL, Move.TICK)) {
      game.play(move, false);
    }
    assertThat(game.view().turn()).isEqualTo(2);
    assertThat(game.view().standing().score()).isEqualTo(untimed);
    assertThat(game.undo().view().step()).isEqualTo(4);
    assertThat(game.undo().view().step()).isEqualTo(1);
    assertThat(game.redo().view().step()).isEqualTo(4);
  }

  @Test
  void aMoveThatCannotBeDrawnIsNotKept() {
    Game faulty =
        Race.drawing(
                track -> {
                  if (track.jumped()) {
                    throw new IllegalStateException("no picture of a cliff");
                  }
                })
            .load("first");
    Playthrough game = run.playthroughs.start(faulty, run.deal("solo", 100));
    PositionView good = Run.roll(game, 3);

    assertThatThrownBy(() -> game.play(Race.JUMP, true))
        .isInstanceOf(GameFaultException.class)
        .hasMessageContainingAll("race failed while drawing", "no picture of a cliff");
    game.close();
    assertThat(new Run(home).resume().view().board()).isEqualTo(good.board());
  }

  @Test
  void aModeMayTurnUndoAndHintsOff() {
    Playthrough game = run.start("strict");
    assertThat(Run.roll(game, 1).canUndo()).isFalse();
    assertThatThrownBy(game::undo).hasMessage("strict has no undo.");
    assertThatThrownBy(() -> game.advise(Budget.of(Duration.ZERO)))
        .hasMessage("strict has no hints.");
  }

  @Test
  void theHostAdvisesAGameThatHasNoAdvisor() {
    Playthrough game = run.playthroughs.start(run.race, run.deal("solo", 1));
    assertThat(game.advise(Budget.of(Duration.ofMinutes(1))).move()).contains(Race.ROLL);
    assertThat(game.advise(Budget.of(Duration.ZERO)).move()).isPresent();
    assertThat(game.view().assisted()).isTrue();
  }

  @Test
  void aPlaythroughHasOneRecordAndOnceWonItStaysWon() {
    Playthrough game = run.playthroughs.start(run.race, run.deal("solo", 1));
    long score = Run.roll(game, 1).standing().score();
    assertThat(run.results())
        .singleElement()
        .matches(result -> result.isWon() && !result.assisted());

    game.undo();
    game.play(Race.JUMP, false);
    game.close();
    assertThat(new Run(home).results())
        .singleElement()
        .matches(result -> result.isWon() && result.assisted() && result.value() == score);
  }

  @Test
  void pointsThatWereUndoneSetNoRecordUnlessTheGameHadEnded() {
    Playthrough game = run.start("solo");
    Run.roll(game, 3);
    long kept = game.undo().view().standing().score();
    game.close();
    assertThat(run.results()).singleElement().matches(result -> result.value() == kept);

    Playthrough resumed = run.resume();
    resumed.play(Race.JUMP, false);
    resumed.rewind(0);
    resumed.close();
    assertThat(run.results())
        .singleElement()
        .matches(result -> result.value() == kept && result.isFinished());
  }

  @Test
  void practiceLeavesNothingBehind() {
    try (Playthrough game = run.playthroughs.practise(run.race, run.deal("solo", 1))) {
      assertThat(Run.roll(game, 1).standing().status()).isEqualTo(Status.WON);
    }
    assertThat(home).isEmptyDirectory();
  }

  @Test
  void theDailyDealIsOneGameADayBesideTheModesOwn() {
    LocalDate day = LocalDate.of(2026, 3, 14);
    Playthrough own = run.start("solo");
    PositionView mine = Run.roll(own, 5);
    own.close();
    try (Playthrough daily = run.playthroughs.daily(run.race, day)) {
      Run.roll(daily, 2);
    }
    run.playthroughs.daily(run.race, day.plusDays(1)).close();

    assertThat(run.playthroughs.daily(run.race, day).view().turn()).isEqualTo(2);
    assertThat(run.playthroughs.resumeOrStart(run.race, mine.mode()).view().id())
        .isEqualTo(mine.id());
  }
}
