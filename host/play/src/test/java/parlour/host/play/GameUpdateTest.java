package parlour.host.play;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import parlour.api.Dice;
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
