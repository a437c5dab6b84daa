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
    Film film = Film.of(jellyLevel("a~aba/cdcd/dcdb", 60), Move.parse(CLEAR_TOP), Dice.of(1));
    Game won = film.outcome().state();

    assertThat(film.effects(Effect.Type.FINALE)).hasSize(1);
    assertThat(film.first("convert").board().pieces()).filteredOn(Piece::isStripe).hasSize(6);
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

    assertThat(Film.of(game, Move.TICK, Dice.of(1)).gaps()).isEqualTo("aaba/____/dcdb");
  }

  @Test
  void aDeadBoardIsReshuffledForFree() {
    Setup cramped = Games.setup(Variant.BLITZ).with("rows", 4).with("columns", 4).with("kinds", 8);
    int reshuffles = 0;
    for (int seed = 0; seed < 40; seed++) {
      Game game = Games.deal(cramped, seed);
      Film film = Film.of(game, Games.RULES.moves(game).get(0), Dice.of(seed));
      assertThat(film.outcome().state().status()).isEqualTo(Status.PLAYING);
      if (film.cues().contains("shuffle")) {
        reshuffles++;
        assertThat(film.outcome().state().tally())
            .usingRecursiveComparison()
            .isEqualTo(film.first("announce").tally());
      }
    }
    assertThat(reshuffles).isPositive();
  }

  @Test
  void aReshuffleMovesOnlyLoosePlainPieces() throws Refusal {
    Board dead = Diagram.readLayout("a-b&d/cdab/ab^cd/cdab");

    Board revived = Deal.revive(dead, 4, Dice.of(1)).orElseThrow();

    assertThat(revived.pieces()).containsExactlyInAnyOrder(dead.pieces());
    assertThat(Diagram.write(revived)).matches("a-.&./..../.b\\^../....");
  }

  @Test
  void piecesThatCanNeverMatchAreRedealt() throws Refusal {
    Board revived = Deal.revive(Diagram.readLayout("abc/def/gha"), 8, Dice.of(1)).orElseThrow();

    assertThat(Swaps.list(revived)).isNotEmpty();
  }
}
