package parlour.tiletray.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static parlour.tiletray.Game.CLASSIC;
import static parlour.tiletray.Game.RULES;
import static parlour.tiletray.Game.SUMMIT;
import static parlour.tiletray.Game.attempt;
import static parlour.tiletray.Game.deal;
import static parlour.tiletray.Game.level;
import static parlour.tiletray.Game.moves;
import static parlour.tiletray.Game.picks;
import static parlour.tiletray.Game.play;
import static parlour.tiletray.Game.position;
import static parlour.tiletray.Game.randomGame;
import static parlour.tiletray.Game.refusal;
import static parlour.tiletray.Game.watch;
import static parlour.tiletray.Game.written;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import parlour.api.Move;
import parlour.api.Outcome;
import parlour.api.Setup;
import parlour.api.Status;

class PickingTest {
  private static final String TWO_KINDS = "A@0,0,0 A@2,0,0 A@4,0,0 B@0,2,0 B@2,2,0 B@4,2,0";

  @Test
  void aQuarterOfOverlapCovers() {
    Table table = position("A@0,0,0 A@1,1,1 A@4,0,0");
    assertThat(moves(table)).containsExactly("tap:4,0,0", "tap:1,1,1", "use:shuffle");
    assertThat(refusal(table, "tap:0,0,0")).isEqualTo("refused.covered");
  }

  @Test
  void touchingEdgesAndCornersDoNotCover() {
    assertThat(picks(position("A@2,2,0 A@4,2,1 A@2,0,1 B@0,4,1 B@0,1,2 B@3,4,3"))).hasSize(6);
  }

  @Test
  void aTileCoversFromAnyHeight() {
    assertThat(refusal(position("A@0,0,0 A@1,0,9 | A"), "tap:0,0,0")).isEqualTo("refused.covered");
  }

  @Test
  void aStackOfThreeAlikeCanBeCleared() {
    Table table = play(position("A@0,0,0 A@0,0,1 A@0,0,2"), "tap:0,0,2 tap:0,0,1 tap:0,0,0");
    assertThat(table.status()).isEqualTo(Status.WON);
    assertThat(moves(table)).isEmpty();
  }

  @Test
  void undoCoversAgainWhatThePickHadFreed() {
    Table before = position("A@0,0,0 A@1,1,1 A@4,0,0");
    Table after = play(before, "tap:1,1,1");
    assertThat(moves(after)).contains("tap:0,0,0");
    // The host undoes by going back to the earlier state, so that one must be untouched.
    assertThat(refusal(before, "tap:0,0,0")).isEqualTo("refused.covered");
    assertThat(written(before)).isEqualTo("A@0,0,0 A@4,0,0 A@1,1,1");
  }

  @Test
  void aBuriedPileTileIsRefused() {
    Table table = position("A@left,0 A@left,1 A@right,0");
    assertThat(refusal(table, "tap:left,0")).isEqualTo("refused.buried");
    assertThat(moves(play(table, "tap:left,1"))).contains("tap:left,0", "tap:right,0");
  }

  @Test
  void pilesNeverCoverTheBoardOrEachOther() {
    Table table = position("A@0,0,0 A@left,0 A@left,1 B@right,0 B@2,0,5 | B");
    assertThat(picks(table)).hasToString("[tap:0,0,0, tap:2,0,5, tap:left,1, tap:right,0]");
  }

  @Test
  void aPickLandsAfterTheLastOfItsKind() {
    assertThat(written(play(position(TWO_KINDS), "tap:0,0,0 tap:0,2,0 tap:2,0,0")))
        .endsWith("| A A B");
  }

  @Test
  void aSeventhTileThatCompletesATripleIsSafe() {
    Table table = play(position("A@0,0,0 B@2,0,0 C@4,0,0 | A A B B C C"), "tap:2,0,0");
    assertThat(written(table)).isEqualTo("A@0,0,0 C@4,0,0 | A A C C");
    assertThat(table.status()).isEqualTo(Status.PLAYING);
  }

  @Test
  void aSeventhTileThatCompletesNothingLoses() {
    Table table =
        play(
            position("A@0,0,0 B@2,0,0 C@4,0,0 D@0,2,0 D@2,2,0 D@4,2,0 | A A B B C C"), "tap:0,2,0");
    assertThat(table.status()).isEqualTo(Status.LOST);
    assertThat(moves(table)).containsExactly("use:set-aside");
    assertThat(refusal(table, "tap:0,0,0")).isEqualTo("refused.full");
    assertThat(refusal(table, "use:shuffle")).isEqualTo("refused.full");
  }

  @Test
  void aTripleScoresTenForEachSlotThatItLeavesEmpty() {
    Table table = play(position(TWO_KINDS), "tap:0,2,0 tap:0,0,0 tap:2,0,0 tap:4,0,0");
    assertThat(table.score()).isEqualTo(60);
    assertThat(play(table, "tap:2,2,0 tap:4,2,0").score()).isEqualTo(130);
  }

  @Test
  void aTripleIsShownInTheTrayBeforeItVanishes() {
    List<String> beats = new ArrayList<>();
    watch(
        position("A@0,0,0 B@2,0,0 B@4,0,0 | A A B"),
        Move.parse("tap:0,0,0"),
        (cue, table) -> beats.add(cue + " " + table.tray().tiles().size()));
    assertThat(beats).containsExactly("pick 4", "match 4", "clear 1");
  }

  @ParameterizedTest
  @ValueSource(strings = {"tap:9,9,9", "tap:0,0", "tap:shelf,0", "tap:left", "tap:-1,0,0"})
  void aSpotWithNoTileIsRefused(String move) {
    assertThat(refusal(position(TWO_KINDS), move)).isEqualTo("refused.no-tile");
  }

  @ParameterizedTest
  @ValueSource(strings = {"tick", "mark:0,0,0", "slide:up", "use:hammer", "swap:0,0,0:2,0,0"})
  void otherGamesMovesAreRefused(String move) {
    assertThat(refusal(position(TWO_KINDS), move)).isEqualTo("refused.unknown");
  }

  @Test
  void exactlyTheListedMovesAreAccepted() {
    for (Setup setup : List.of(CLASSIC, SUMMIT, level(9), level(30), level(47))) {
      for (Table table : randomGame(deal(setup.with("proven", false), 3), 3)) {
        List<Move> all = new ArrayList<>(List.of(Prop.SET_ASIDE.move(), Prop.SHUFFLE.move()));
        table.board().spots().forEach(spot -> all.add(new Move.Tap(spot)));
        IntStream.range(0, 4).forEach(slot -> all.add(new Move.Tap(Spots.shelf(slot))));
        all.removeIf(move -> attempt(table, move, 0) instanceof Outcome.Refused);
        assertThat(all).containsExactlyInAnyOrderElementsOf(RULES.moves(table));
      }
    }
  }
}
