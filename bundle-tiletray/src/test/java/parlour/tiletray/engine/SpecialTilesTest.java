package parlour.tiletray.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static parlour.tiletray.Game.assertProofWins;
import static parlour.tiletray.Game.deal;
import static parlour.tiletray.Game.journey;
import static parlour.tiletray.Game.play;
import static parlour.tiletray.Game.position;
import static parlour.tiletray.Game.refusal;
import static parlour.tiletray.Game.watch;
import static parlour.tiletray.Game.written;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import parlour.api.Dice;
import parlour.api.Move;
import parlour.api.Setup;
import parlour.api.Status;

class SpecialTilesTest {
  @Test
  void eachTripleBringsEveryFrozenTileNearerToThawing() {
    Table table = position("A@0,0,0 B@2,0,0+frozen1 B@4,0,0+frozen2 B@4,0,1 | A A");

    assertThat(refusal(table, "tap:2,0,0")).isEqualTo("refused.frozen");
    assertThat(written(play(table, "tap:4,0,1"))).contains("+frozen1", "+frozen2");
    assertThat(written(play(table, "tap:0,0,0"))).isEqualTo("B@2,0,0 B@4,0,0+frozen1 B@4,0,1");
  }

  @Test
  void aFreeFaceDownTileTurnsOverWhenATileBesideItIsPicked() {
    Table table =
        position(
            "A@2,2,0 A@4,3,5+face-down A@0,0,0+face-down B@2,4,0+face-down B@2,5,1 B@6,2,0+face-down");

    // The others touch only at a corner, are covered, or lie further off.
    assertThat(written(play(table, "tap:2,2,0")))
        .isEqualTo("A@0,0,0+face-down B@6,2,0+face-down B@2,4,0+face-down B@2,5,1 A@4,3,5 | A");
  }

  @Test
  void aFaceDownTileCanBePickedBlind() {
    assertThat(play(position("A@0,0,0+face-down | A A"), "tap:0,0,0").status())
        .isEqualTo(Status.WON);
  }

  @Test
  void locksOpenWithTheLastKey() {
    Table table = play(position("A@0,0,0+key A@2,0,0+key A@4,0,0+locked"), "tap:0,0,0");

    assertThat(refusal(table, "tap:4,0,0")).isEqualTo("refused.locked");
    assertThat(written(play(table, "tap:2,0,0"))).isEqualTo("A@4,0,0 | A A");
  }

  @Test
  void withNothingToPickTheGameIsLost() {
    Table table = play(position("A@0,0,0 A@2,0,0+frozen1 | A"), "tap:0,0,0");

    assertThat(table.status()).isEqualTo(Status.LOST);
    assertThat(refusal(table, "use:shuffle")).isEqualTo("refused.stuck");
  }

  @Test
  void aShuffleLeavesIceAndLocksWhereTheyAre() {
    Table table = position("A@0,0,0+key A@2,0,0+locked A@4,0,0+frozen1 B@6,0,0 B@8,0,0 B@0,2,0");
    Table shuffled = play(table, "use:shuffle");

    assertThat(shuffled.board().specialTiles()).isEqualTo(table.board().specialTiles());
    assertProofWins(shuffled);
  }

  @Test
  void theFallbackDealerRespectsIceAndLocks() {
    for (Setup level : journey().subList(30, 50)) {
      assertProofWins(FallbackDealer.arrange(deal(level, 1), Dice.of(1)).orElseThrow());
    }
  }

  @Test
  void eachChangeHasItsBeat() {
    List<String> cues = new ArrayList<>();
    watch(
        position("A@0,0,0+key B@2,0,0+face-down B@4,0,0+locked B@6,0,0+frozen1 | A A"),
        Move.parse("tap:0,0,0"),
        (cue, table) -> cues.add(cue));

    assertThat(cues).containsExactly("pick", "turn-over", "unlock", "match", "clear", "thaw");
  }

  /** However it is played, the tray fills before the tiles that can be reached run out. */
  @Test
  void noLevelCanRunOutOfTilesToPick() {
    for (Setup level : journey().subList(30, 50)) {
      Board board = deal(level, 1).board();
      int picked = 0;
      for (int triples = 0; board.size() > 0; triples++) {
        while (!board.pickable().isEmpty()) {
          board = SpecialTiles.unlock(board.without(board.pickable().get(0)));
          picked++;
        }
        if (board.size() > 0) {
          assertThat(picked - triples * Tray.TRIPLE)
              .as(level::toString)
              .isGreaterThanOrEqualTo(Tray.SLOTS + Table.SHELF_SLOTS);
        }
        board = SpecialTiles.thaw(board);
      }
    }
  }
}
