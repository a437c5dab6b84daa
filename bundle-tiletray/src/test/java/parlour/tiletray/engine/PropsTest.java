package parlour.tiletray.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static parlour.tiletray.Game.CLASSIC;
import static parlour.tiletray.Game.RULES;
import static parlour.tiletray.Game.SUMMIT;
import static parlour.tiletray.Game.assertProofWins;
import static parlour.tiletray.Game.deal;
import static parlour.tiletray.Game.level;
import static parlour.tiletray.Game.moves;
import static parlour.tiletray.Game.picks;
import static parlour.tiletray.Game.play;
import static parlour.tiletray.Game.position;
import static parlour.tiletray.Game.randomGame;
import static parlour.tiletray.Game.refusal;
import static parlour.tiletray.Game.written;

import java.util.List;
import org.junit.jupiter.api.Test;
import parlour.api.Status;

class PropsTest {
  private static final String CROWDED = "A@0,0,0 B@2,0,0 C@4,0,0 D@0,2,0 D@2,2,0 | A A B B C C D";

  @Test
  void setAsideShelvesTheFirstThreeAndRescuesAFullTray() {
    Table table = play(position(CROWDED), "use:set-aside");
    assertThat(written(table)).endsWith("| B C C D | A A B");
    assertThat(table.status()).isEqualTo(Status.PLAYING);
  }

  @Test
  void shelvedTilesArePickedAgainAndTheShelfClosesUp() {
    Table table = play(position(CROWDED), "use:set-aside tap:shelf,0");
    assertThat(written(table)).endsWith("| B C C D A | A B");
    assertThat(moves(table)).contains("tap:shelf,0", "tap:shelf,1").doesNotContain("tap:shelf,2");
  }

  @Test
  void theGameIsNotWonWhileTheShelfHoldsATile() {
    Table table = position("| A A | A");
    assertThat(table.status()).isEqualTo(Status.PLAYING);
    assertThat(refusal(table, "use:shuffle")).isEqualTo("refused.bare");
    assertThat(play(table, "tap:shelf,0").status()).isEqualTo(Status.WON);
  }

  @Test
  void setAsideNeedsThreeTilesAndAnEmptyShelf() {
    assertThat(refusal(position("A@0,0,0 | A A"), "use:set-aside")).isEqualTo("refused.too-few");
    assertThat(refusal(position("A@0,0,0 B@2,0,0 | A A B | B"), "use:set-aside"))
        .isEqualTo("refused.shelf");
  }

  @Test
  void eachPropWorksOnce() {
    Table table = play(position(CROWDED), "use:set-aside use:shuffle");
    assertThat(refusal(table, "use:set-aside")).isEqualTo("refused.used");
    assertThat(refusal(table, "use:shuffle")).isEqualTo("refused.used");
  }

  @Test
  void aWinEarnsAStarAndOneMoreForEachPropKept() {
    Table start = position("A@0,0,0 | A A");
    assertThat(RULES.standing(start).stars()).isZero();
    assertThat(RULES.standing(play(start, "tap:0,0,0")).stars()).isEqualTo(3);
    assertThat(RULES.standing(play(start, "use:shuffle tap:0,0,0")).stars()).isEqualTo(2);
  }

  @Test
  void shuffleChangesOnlyWhichFaceLiesWhere() {
    Table start = deal(CLASSIC, 1);
    Table before = play(start, start.proof().moves(start).subList(0, 40));
    Table after = play(before, "use:shuffle");
    assertThat(after.board().faces()).isNotEqualTo(before.board().faces());
    assertThat(after.board().faces().toCharArray())
        .containsExactlyInAnyOrder(before.board().faces().toCharArray());
    assertThat(picks(after)).isEqualTo(picks(before));
    assertThat(after.tray()).isEqualTo(before.tray());
  }

  @Test
  void shuffleLeavesAProvenGameWinnableUnlessTheTrayIsPastSaving() {
    for (int seed = 0; seed < 6; seed++) {
      for (Table table :
          randomGame(
              deal(
                  List.of(SUMMIT, CLASSIC, CLASSIC, level(35), level(44), level(50)).get(seed),
                  seed),
              seed)) {
        if (RULES.moves(table).contains(Prop.SHUFFLE.move()) && table.tray().room() > 1) {
          assertProofWins(play(table, Prop.SHUFFLE.move(), seed));
        }
      }
    }
  }

  @Test
  void shuffleFindsAWayEvenWhereChanceNeverWould() {
    StringBuilder pile = new StringBuilder();
    for (int place = 0; place < 78; place++) {
      pile.append((char) ('A' + place % 26)).append("@left,").append(place).append(' ');
    }
    assertProofWins(play(position(pile + "A@0,0,0 | A B B | A B"), "use:shuffle"));
  }

  @Test
  void sixDifferentTilesInTheTrayArePastSaving() {
    Table table =
        position(
            """
            A@0,0,0 A@2,0,0 B@4,0,0 B@6,0,0 C@0,2,0 C@2,2,0
            D@4,2,0 D@6,2,0 E@0,4,0 E@2,4,0 F@4,4,0 F@6,4,0 | A B C D E F
            """);
    assertThat(play(table, "use:shuffle").proof().isKnown()).isFalse();
  }
}
