package parlour.sokoban;

import static org.assertj.core.api.Assertions.assertThat;
import static parlour.sokoban.Game.AMPLE;
import static parlour.sokoban.Game.FUZZ_RUNS;
import static parlour.sokoban.Game.mangled;
import static parlour.sokoban.Game.play;
import static parlour.sokoban.Game.position;
import static parlour.sokoban.Game.read;
import static parlour.sokoban.Game.reason;
import static parlour.sokoban.Game.written;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import parlour.api.Budget;
import parlour.api.Dice;
import parlour.api.Move;
import parlour.api.Outcome;
import parlour.api.Outlook;
import parlour.api.Sprite;

class NotationTest {
  private static final String CLEAN = "  ####|###  #|#@$*.#|######";

  @ParameterizedTest
  @ValueSource(
      strings = {
        CLEAN,
        "\n  ####  \r\n###  #\r\n#@$*.#\r\n######\r\n\r\n",
        "--4#|3#2-#|#@$*.#|3(2#)|",
        "__####/###__#/#pbB.#/######",
        "  ####|\n###  #|\n#@$*.#|\n######"
      })
  void aBoardIsReadHoweverItIsTyped(String typed) {
    assertThat(written(position(typed))).isEqualTo(CLEAN);
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = "=>",
      textBlock =
          """
          '#####|# $.#|#####'   => level.no-player []
          '######|#@@$.#|######' => level.players [2]
          '###|#@#|###'         => level.no-box []
          '######|#@$$.#|######' => level.counts [2, 1]
          '#####|#@$.#|## ##'   => level.open [3, 3]
          '#####|#@$x#|#####'   => level.symbol [x, 2, 4]
          '101#|#@$.#'          => level.too-large [100]
          '999(999(999(#)))'    => level.too-large [100]
          '5#|#@$.#|5(#'        => run-length []
          ' '                   => level.empty []
          """)
  void aFaultIsRefusedWithItsCause(String typed, String cause) {
    assertThat(reason(read(typed))).isEqualTo(cause);
  }

  @Test
  void aSolutionIsReadWithRunLengthsInAnyCaseAndWrittenInFull() {
    Warehouse start = position("########|#@ $  .#|########");
    List<Move> moves = new Lurd().read(start, "2(R l)\n 4r").state();

    assertThat(new Lurd().write(start, moves)).isEqualTo("rlrlrRRR");
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = "=>",
      textBlock =
          """
          rx             => lurd.letter [2, x]
          rU             => lurd.blocked [2, U]
          r3             => run-length []
          999(999(rl))   => lurd.too-long [100000]
          ' '            => lurd.empty []
          """)
  void aBadSolutionIsRefusedWithItsStep(String text, String cause) {
    assertThat(reason(new Lurd().read(position("########|#@ $  .#|########"), text)))
        .isEqualTo(cause);
  }

  @Test
  void mangledTextIsRefusedOrElsePlayable() {
    Dice dice = Dice.of(1);
    for (int i = 0; i < FUZZ_RUNS; i++) {
      if (read(mangled(CLEAN, dice)) instanceof Outcome.Accepted<Warehouse> accepted) {
        Warehouse start = accepted.state();
        assertThat(written(position(written(start)))).isEqualTo(written(start));
        assertThat(new WarehouseRenderer().draw(start).sprites())
            .map(Sprite::key)
            .doesNotHaveDuplicates();
        assertThat(new PushSolver().advise(start, Budget.of(AMPLE)).outlook())
            .isNotEqualTo(Outlook.UNKNOWN);
      }
      Warehouse level = position("########|#@     #|#  $  .#|########");
      if (new Lurd().read(level, mangled("2(rl)d3R", dice))
          instanceof Outcome.Accepted<List<Move>> moves) {
        assertThat(play(level, moves.state()).moves()).isEqualTo(moves.state().size());
      }
    }
  }
}
