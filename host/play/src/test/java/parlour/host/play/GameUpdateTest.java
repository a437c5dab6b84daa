package parlour.host.play;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import parlour.api.Dice;
import parlour.api.GameInfo;
import parlour.api.Move;
import parlour.api.Outcome;
import parlour.api.Turn;
import parlour.host.play.deal.ShareCode;
import parlour.host.play.race.Race;
import parlour.host.runtime.Game;
import parlour.host.runtime.GameFaultException;
import parlour.host.runtime.GameUpdateHandler.IncompatibleSaveException;

class GameUpdateTest {
  @TempDir Path home;
  private final AtomicBoolean committed = new AtomicBoolean();
  private Run run;
  private Playthrough game;
  private PositionView before;

  @BeforeEach
  void playSomeMoves() {
    run = new Run(home);
    game = run.start("solo");
    before = Run.roll(game, 10);
  }

  @Test
  void aRebuildKeepsTheBoardAndTheUndoHistory() {
    Game next = new Race().load("second");
    update(next, false);

    assertThat(game.view().game()).isEqualTo(next);
    assertThat(game.view().board()).isEqualTo(before.board());
    assertThat(game.rewind(0).view().standing().score()).isZero();
    assertThat(run.notices).isEmpty();
  }

  @Test
  void newRulesKeepTheBoardAndStartUndoThereAlsoAfterARestart() {
    Game next = loadedDice(2, true);
    update(next, false);

    assertThat(game.view().board()).isEqualTo(before.board());
    assertThat(game.view().canUndo()).isFalse();
    assertThat(run.notices).singleElement().asString().contains("undo now starts here");
    assertThat(Run.roll(game, 1).standing().score()).isEqualTo(before.standing().score() + 100);
    game.close();

    Playthrough resumed = new Run(home).playthroughs.resume(next);
    assertThat(resumed.undo().view().board()).isEqualTo(before.board());
    assertThat(resumed.view().canUndo()).isFalse();
  }

  @Test
  void newRulesKeepTheBoardOfAGameThatACrashLeftOpen(@TempDir Path afterCrash) {
    PositionView last = game.undo().view();
    Run next = new Run(run.crashInto(afterCrash));
    assertThat(next.playthroughs.resume(loadedDice(2, true)).view().board())
        .isEqualTo(last.board());
  }

  @Test
  void aRebuildThatPlaysDifferentlyWithoutSayingSoStillKeepsTheBoard() {
    update(loadedDice(1, false), false);
    assertThat(game.view().board()).isEqualTo(before.board());
    assertThat(game.view().canUndo()).isFalse();
  }

  @Test
  void newRulesThatReplayTheSameNeedNoUpgrade() {
    update(new Race(2).load("second"), false);
    assertThat(game.undo().view().turn()).isEqualTo(9);
  }

  @Test
  void anUpdateThatCannotCarryTheOpenGameChangesNothing() {
    assertThatThrownBy(() -> update(loadedDice(2, false), false))
        .isInstanceOf(IncompatibleSaveException.class)
        .hasMessageContaining("rules version 2");
    assertThat(committed).isFalse();
    assertThat(Run.roll(game, 1).game()).isEqualTo(run.race);
  }

  @Test
  void aSaveThatIsNotOpenHoldsTheUpdateBackUnlessItIsOver() {
    game.close();
    assertThatThrownBy(() -> update(loadedDice(2, false), false))
        .isInstanceOf(IncompatibleSaveException.class);

    try (Playthrough resumed = run.resume()) {
      resumed.play(Race.JUMP, false);
    }
    update(loadedDice(2, false), false);
    assertThat(committed).isTrue();
  }

  @Test
  void updatingAnywayKeepsTheSaveForTheOldVersion() {
    update(loadedDice(2, false), true);

    assertThat(game.isClosed()).isTrue();
    assertThatThrownBy(() -> Run.roll(game, 1)).hasMessageContaining("was updated to version");
    assertThat(new Run(home).resume().view().board()).isEqualTo(before.board());
  }

  @Test
  void anUpdateThatCannotDrawTheGameIsAFault() {
    Game blind =
        Race.drawing(
                track -> {
                  throw new IllegalStateException();
                })
            .load("second");
    assertThatThrownBy(() -> update(blind, false)).isInstanceOf(GameFaultException.class);
    assertThat(committed).isFalse();
  }

  @Test
  void aRemovedGamesSaveIsThereWhenItReturns() {
    run.playthroughs.release(run.race);
    assertThatThrownBy(() -> Run.roll(game, 1)).hasMessageContaining("was removed");
    assertThat(run.playthroughs.resume(new Race().load("again")).undo().view().turn()).isEqualTo(9);
  }

  @ParameterizedTest
  @CsvSource({"true, false", "false, false", "false, true"})
  void anUpdateThatThrowsIsRejectedAndTouchesNothing(boolean isOpen, boolean regardless)
      throws IOException {
    if (!isOpen) {
      game.close();
    }
    game.currentSave();
    byte[] saved = Files.readAllBytes(run.file(before));
    long score = before.standing().score();

    // In the history, and then only on the move that comes after it.
    for (long from : List.of(0L, score)) {
      assertThatThrownBy(() -> update(throwingFrom(from), regardless))
          .isInstanceOf(GameFaultException.class)
          .hasMessageContaining("a bug");
    }

    assertThat(committed).isFalse();
    assertThat(run.file(before)).hasBinaryContent(saved);
    assertThat(run.notices).isEmpty();
    Game mended = new Race().load("mended");
    update(mended, false);
    assertThat(run.playthroughs.resume(mended).rewind(0).view().turn()).isZero();
  }

  @Test
  void anUpdateThatRefusesItsOwnMovesIsRejected() {
    Race stubborn =
        new Race() {
          @Override
          public Outcome<Track> play(Track track, Move move, Turn<Track> turn) {
            return Outcome.refuse("refused", move);
          }
        };

    assertThatThrownBy(() -> update(stubborn.load("stubborn"), false))
        .isInstanceOf(GameFaultException.class)
        .hasMessageContaining("refuses to play it");
  }

  @Test
  void aBuildThatThrowsOnOpeningIsNotTakenForNewRules() {
    game.close();

    assertThatThrownBy(() -> run.playthroughs.resume(throwingFrom(0)))
        .isInstanceOf(GameFaultException.class);

    assertThat(run.resume().rewind(0).view().turn()).isZero();
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2})
  void historyComesBackWithABuildThatCanReplayIt(int rulesInBetween) {
    update(loadedDice(rulesInBetween, true), false);
    assertThat(game.view().canUndo()).isFalse();
    game.close();

    Playthrough resumed = new Run(home).resume();

    assertThat(resumed.view().board()).isEqualTo(before.board());
    assertThat(resumed.rewind(0).view().standing().score()).isZero();
  }

  @Test
  void eachStretchOfHistoryComesBackWithItsOwnBuildAlsoFromAReplayFile() {
    update(loadedDice(1, false), false);
    PositionView loaded = Run.roll(game, 3);
    update(new Race().load("fair again"), false);
    assertThat(game.view().canUndo()).isFalse();
    Path file = home.resolve("game.parlour");
    game.export(file);

    update(loadedDice(1, false), false);

    assertThat(game.view().board()).isEqualTo(loaded.board());
    assertThat(game.rewind(10).view().board()).isEqualTo(before.board());
    assertThat(game.view().canUndo()).isFalse();
    assertThat(run.playthroughs.replay(file, id -> run.race).firstStep()).isEqualTo(10);
  }

  @Test
  void aRollbackReadsItsOwnFormOfAStateThatTheUpdateReshaped() {
    Race doubled =
        new Race(2) {
          @Override
          public Optional<String> upgrade(int fromRules, String json) {
            return Optional.of(json.replace("\"ticks\":0", "\"ticks\":5"));
          }
        };
    update(doubled.load("reshaped"), false);

    update(new Race().load("rolled back"), false);

    assertThat(game.view().board()).isEqualTo(before.board());
    assertThat(game.rewind(0).view().turn()).isZero();
  }

  @Test
  void earlierRulesThatAGameStillPlaysKeepTheirCodesAndTheirSaves(@TempDir Path afterCrash)
      throws IOException {
    Race grown =
        new Race(2) {
          @Override
          public GameInfo info() {
            return super.info().withOldestRules(1);
          }
        };
    Game next = grown.load("grown");
    String code = ShareCode.write(run.race, before.deal()).orElseThrow();
    Run later = new Run(run.crashInto(afterCrash));
    Files.delete(later.file(before).resolveSibling("bookmark"));

    assertThat(ShareCode.read(code).dealIn(next)).isEqualTo(before.deal());
    assertThat(later.playthroughs.resume(next).undo().view().turn()).isEqualTo(9);
    assertThatThrownBy(() -> ShareCode.read(code).dealIn(new Race(2).load("silent")))
        .hasMessageContaining("deals differently");
  }

  private static Game throwingFrom(long run) {
    return new Race() {
      @Override
      public Outcome<Track> play(Track track, Move move, Turn<Track> turn) {
        if (track.run() >= run) {
          throw new IllegalStateException("a bug");
        }
        return super.play(track, move, turn);
      }
    }.load("broken");
  }

  private void update(Game next, boolean regardless) {
    run.playthroughs.update(next, regardless, () -> committed.set(true));
  }

  private static Game loadedDice(int rules, boolean upgrades) {
    return new Race(rules) {
      @Override
      protected int roll(Dice dice) {
        return 100;
      }

      @Override
      public Optional<String> upgrade(int fromRules, String json) {
        return upgrades ? Optional.of(json) : Optional.empty();
      }
    }.load("loaded");
  }
}
