package parlour.match3.engine;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ObstaclesTest {
  private static WatchedMove play(String board, String move) {
    return WatchedMove.of(Variant.ADVENTURE, board, move);
  }

  @ParameterizedTest(name = "{0}")
  @CsvSource(
      delimiter = ';',
      value = {
        "jelly loses one layer; a~a~~ba/cdcd/dcd~b; __~_b/cdcd/dcd~b",
        "ice breaks and its piece stays; a^~aba/cdcd/dcdb; a~__b/cdcd/dcdb",
        "stones beside a clear break; aaba/#%c#/#cdb; ___b/_#c#/#cdb",
        "a blast crosses holes; a-aba.%c^#/cdcdcdcd/dcdbdcdb; ____.#c_/cdcdcdcd/dcdbdcdb",
        "a blast leaves a key; a-aba&/cdcdc/dcdbd; ____&/cdcdc/dcdbd"
      })
  void aWaveWearsThemDown(String rule, String board, String left) {
    assertThat(play(board, "swap:0,2:0,3").gaps()).isEqualTo(left);
  }

  @Test
  void piecesFallStraightPastHolesStonesAndIce() {
    WatchedMove watched = play("bcde/.#c^b/cdbc/aaba", "swap:3,2:3,3");

    assertThat(Diagram.write(watched.first("fall").board())).matches("...e/\\.#c\\^b/bcdc/cdbb");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ' ',
      value = {
        "swap:1,1:2,1 refused.stone",
        "swap:1,2:1,3 refused.ice",
        "swap:0,0:1,0 refused.off-board"
      })
  void theyCannotBeSwapped(String move, String reason) {
    assertThat(Games.reason(play("bcde/.#c^b/cdbc/aaba", move).outcome()).key()).isEqualTo(reason);
  }

  @Test
  void aKeyLeavesAtTheLowestCellOfItsColumn() {
    Game game = play("&cdb/aaba/.dcd", "swap:1,2:1,3").first("deliver");

    assertThat(Games.counter(game, "keys").value()).isEqualTo(1);
    assertThat(Diagram.write(game.board())).doesNotContain("&");
  }

  @Test
  void aDeliveredKeyIsReplacedUntilTheLevelHasHadEnough() {
    Game typed = Games.typed(Variant.ADVENTURE, "bdcd/&cdb/aaba");
    List<Goal> two = List.of(new Goal(Goal.Type.KEYS, Piece.NO_KIND, 2));
    Terms terms = new Terms(Variant.ADVENTURE, 8, false, two, typed.terms().stars());

    Game game = Games.play(Referee.judge(terms, typed.board(), typed.tally()), "swap:2,2:2,3");

    assertThat(game.tally().keys()).isEqualTo(1);
    assertThat(Games.POSITIONS.write(game)).startsWith("&").containsOnlyOnce("&");
  }

  @Test
  void aColourBombDoesNothingWithAKey() {
    assertThat(Games.reason(play("*&bc/bcda/adab", "swap:0,0:0,1").outcome()).key())
        .isEqualTo("refused.no-line");
  }
}
