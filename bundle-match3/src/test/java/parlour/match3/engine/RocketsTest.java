package parlour.match3.engine;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import parlour.api.Dice;
import parlour.api.Move;
import parlour.api.Text;

class RocketsTest {
  private static Game typed(String board) {
    return Games.POSITIONS.read(board, Games.level(58)).state();
  }

  private static WatchedMove play(String board, String move) {
    return WatchedMove.of(typed(board), Move.parse(move), Dice.of(1));
  }

  @ParameterizedTest(name = "{0}")
  @CsvSource(
      delimiter = ';',
      value = {
        "a square; aacd/abad/cdbc; swap:1,1:1,2; __cd/_!bd/cdbc",
        "a square with a tail; aabc/abca/daeb/cdbc; swap:1,1:2,1; __bc/_!ca/dbeb/cdbc",
        "a square and a line of three; aacd/abad/dacb; swap:1,1:1,2; __cd/_!bd/d_cb",
        "a square and a line of four; aacd/abad/dacb/cabd; swap:1,1:1,2; __cd/_a|bd/d_cb/c_bd"
      })
  void aSquareMakesARocketUnlessItsLinesEarnMore(
      String shape, String board, String move, String left) {
    assertThat(play(board, move).gaps()).isEqualTo(left);
  }

  @Test
  void inReleasedLevelsASquareIsNothing() {
    WatchedMove watched =
        WatchedMove.of(Variant.ADVENTURE, "aacd/abad/cdbc/ddeb/eecd/aaba", "swap:1,1:1,2");
    assertThat(Games.reason(watched.outcome()).key()).isEqualTo("refused.no-line");
  }

  @ParameterizedTest(name = "{0}")
  @CsvSource(
      delimiter = ';',
      value = {
        "jelly; !bcd/cdab/abcd/..../.a~..; b_cd/cdab/abcd/..../._..",
        "a goal before an obstacle; !bcd/cdab/abcd/..../#..@; b_cd/cdab/abcd/..../#.._",
        "what is under a key; !bc&/cda#/abc.; b_c&/cda_/abc.",
        "three from two; !!cd/cdab/abcd/..../@@@.; __cd/cdab/abcd/..../___.",
        "with a stripe; !a-cd/cdab/abcd/..../@@@@; __cd/cdab/abcd/..../____",
        "with a bomb; !a+cd/cdab/..../..../@@@./@@@.; __cd/cdab/..../..../___./___."
      })
  void aRocketFliesToWhatTheGoalsNeed(String target, String board, String left) {
    assertThat(play(board, "swap:0,0:0,1").gaps()).isEqualTo(left);
  }

  @Test
  void aColourBombTurnsTheCommonestKindIntoRockets() {
    WatchedMove watched = play("*!ab/acda/badc/abca", "swap:0,0:0,1");
    assertThat(Diagram.write(watched.first("convert").board())).isEqualTo("!*!b/!cd!/b!dc/!bc!");
    assertThat(watched.firstWave().board().pieces()).noneMatch(Piece::isSpecial);
  }

  @Test
  void aTypedSquareIsRefusedWhereSquaresClear() {
    Text reason = Games.reason(Games.POSITIONS.read("cbd/daa/baa", Games.level(41)));
    assertThat(reason.key() + reason.arguments()).isEqualTo("position.square[2, 2]");
  }
}
