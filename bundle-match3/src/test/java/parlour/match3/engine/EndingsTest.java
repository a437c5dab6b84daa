package parlour.match3.engine;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import parlour.api.Dice;
import parlour.api.Move;
import parlour.api.Setup;
import parlour.api.Standing;
import parlour.api.Status;

class EndingsTest {
  private static final String CLEAR_TOP = "swap:0,2:0,3";

  private static Game jellyLevel(String position, int movesLeft) {
    return Games.withLeft(Games.POSITIONS.read(position, Games.level(7)).state(), movesLeft);
  }

  @Test
  void aWinOnTheLastMoveIsAWin() {
    Standing standing =
        Games.RULES.standing(Games.play(jellyLevel("a~aba/cdcd/dcdb", 1), CLEAR_TOP));

    assertThat(standing.status()).isEqualTo(Status.WON);
    assertThat(standing.stars()).isEqualTo(1);
  }

  @Test
  void aLevelIsLostWhenTheMovesRunOut() {
    Standing standing =
        Games.RULES.standing(Games.play(jellyLevel("aaba/cdcd/dcdb~~", 1), CLEAR_TOP));

    assertThat(standing.status()).isEqualTo(Status.LOST);
    assertThat(standing.stars()).isZero();
  }

  @Test
  void spareMovesBecomeStripesAndStars() {
    WatchedMove watched =
        WatchedMove.of(jellyLevel("a~aba/cdcd/dcdb", 60), Move.parse(CLEAR_TOP), Dice.of(1));
    Game won = watched.outcome().state();

    assertThat(watched.effects(Effect.Type.FINALE)).hasSize(1);
    assertThat(watched.pictures().get(watched.cues().indexOf("bonus") + 5).board().pieces())
        .filteredOn(Piece::isStripe)
        .hasSize(6);
    assertThat(won.tally().left()).isZero();
    assertThat(Games.RULES.standing(won).stars()).isEqualTo(3);
  }

  @Test
  void blitzLastsNinetyTicksThatLeaveTheBoardAlone() {
    Game dealt = Games.deal(Games.setup(Variant.BLITZ), 1);
    Game game = dealt;
    int ticks = 0;
    for (; game.status() == Status.PLAYING; ticks++) {
      game = Games.play(game, Move.TICK, 1);
    }

    assertThat(ticks).isEqualTo(90);
    assertThat(game.board().pieces()).isEqualTo(dealt.board().pieces());
    assertThat(Games.RULES.moves(game)).isEmpty();
  }

  @Test
  void specialsThatAreLeftFireWhenTimeIsUp() {
    Game game = Games.withLeft(Games.typed(Variant.BLITZ, "aaba/cd-cd/dcdb"), 1);

    assertThat(WatchedMove.of(game, Move.TICK, Dice.of(1)).gaps()).isEqualTo("aaba/____/dcdb");
  }

  @Test
  void aDeadBoardIsReshuffledForFree() {
    Setup cramped = Games.setup(Variant.BLITZ).with("rows", 4).with("columns", 4).with("kinds", 8);
    int reshuffles = 0;
    for (int seed = 0; seed < 40; seed++) {
      Game game = Games.deal(cramped, seed);
      WatchedMove watched = WatchedMove.of(game, Games.RULES.moves(game).get(0), Dice.of(seed));
      assertThat(watched.outcome().state().status()).isEqualTo(Status.PLAYING);
      if (watched.cues().contains("shuffle")) {
        reshuffles++;
        assertThat(watched.outcome().state().tally())
            .usingRecursiveComparison()
            .isEqualTo(watched.first("announce").tally());
      }
    }
    assertThat(reshuffles).isPositive();
  }

  @Test
  void aReshuffleMovesOnlyLoosePlainPieces() throws Refusal {
    Board dead = Diagram.readLayout("a-b&d/cdab/ab^cd/cdab", false);

    Board revived = Deal.revive(dead, 4, Dice.of(1)).orElseThrow();

    assertThat(revived.pieces()).containsExactlyInAnyOrder(dead.pieces());
    assertThat(Diagram.write(revived)).matches("a-.&./..../.b\\^../....");
  }

  @Test
  void piecesThatCanNeverMatchAreRedealt() throws Refusal {
    Board revived =
        Deal.revive(Diagram.readLayout("abc/def/gha", false), 8, Dice.of(1)).orElseThrow();

    assertThat(Swaps.list(revived)).isNotEmpty();
  }
}
