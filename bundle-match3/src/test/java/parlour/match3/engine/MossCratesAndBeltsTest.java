package parlour.match3.engine;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import parlour.api.Counter;
import parlour.api.Dice;
import parlour.api.Move;
import parlour.api.Text;

class MossCratesAndBeltsTest {
  /** Plays the swap that clears the top row, on a level whose score is out of reach. */
  private static WatchedMove play(String board) {
    Game game = Games.POSITIONS.read(board, Games.level(6)).state();
    return WatchedMove.of(game, Move.parse("swap:0,2:0,3"), Dice.of(1));
  }

  @Test
  void aCrateLosesALayerAWaveAndTheLastLetsOutARocket() {
    WatchedMove watched = play("aaba/321c/dcdb/..../...@");
    assertThat(watched.gaps()).isEqualTo("___b/21_c/dcdb/..../..._");
    assertThat(watched.effects(Effect.Type.BURST)).hasSize(1);
  }

  @Test
  void mossGrowsOverOnePlainNeighbourWhenNoneIsCut() {
    WatchedMove watched = play("aaba/..../cd^b-d/dc@&/bd<.c");
    assertThat(Diagram.write(watched.first("grow").board())).endsWith("/cd^b-d/d@@&/bd<.c");
    Counter moss = Games.counter(watched.outcome().state(), "moss");
    assertThat(moss.target().orElseThrow() - moss.value()).isEqualTo(2);
  }

  @Test
  void mossWaitsWhenSomeIsCut() {
    assertThat(play("aaba/@dcd/dcdb/cbb@").cues()).doesNotContain("grow");
  }

  @ParameterizedTest(name = "{0}")
  @CsvSource(
      delimiter = ';',
      value = {
        "a chain; b>c>d>e>/fghf; e>b>c>d>/fghf",
        "a loop; b>cvde/fng<hf; f>bvde/gnc<hf",
        "a chain with a bend; b>cvde/fg>h>f; h>bvde/fc>g>f",
        "two chains; b<c<d>e>/fghf; c<b<e>d>/fghf"
      })
  void aBeltCarriesItsPiecesOneCell(String belt, String before, String after) {
    Game conveyed = play("aaba/####/####/" + before).first("convey");
    assertThat(Diagram.write(conveyed.board())).endsWith(after);
  }

  @Test
  void aLineThatABeltMakesClears() {
    WatchedMove watched = play("aaba/%%%%/h>g>f>e>/ghef/fhge");
    assertThat(watched.outcome().state().tally().cleared()['h' - 'a']).isEqualTo(3);
  }

  @Test
  void aKeyLeavesWhenABeltBringsItToAnExit() {
    assertThat(play("aaba/%%%%/&>g>fe/g.ef").outcome().state().tally().keys()).isEqualTo(1);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      value = {
        "a>bva<c/cabd/bdca; position.belts-join[1, 2]",
        "a>^bac/cabd/bdca; position.mark[1, 1, ^]",
        "#>bac/cabd/bdca; position.mark[1, 1, >]",
        "a><bac/cabd/bdca; position.mark[1, 1, <]"
      })
  void anImpossibleBeltIsRefusedWithTheCause(String typed, String cause) {
    Text reason = Games.reason(Games.POSITIONS.read(typed, Games.level(1)));
    assertThat(reason.key() + reason.arguments()).isEqualTo(cause);
  }
}
