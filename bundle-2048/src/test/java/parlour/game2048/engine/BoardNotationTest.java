package parlour.game2048.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static parlour.game2048.Boards.NOTATION;
import static parlour.game2048.Boards.classic;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import parlour.api.Dice;
import parlour.api.Outcome;
import parlour.game2048.Boards;

class BoardNotationTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "2 0 2/0 0 0/0 4 8",
        "  2   0 2 / 0\t0 0 /0 4 8/ ",
        "2,0,2/0, 0, 0/0,4,8,",
        "2 0 2\r\n0 0 0\r\n\r\n0 4 8\r\n",
        "2 0 2/\n0 00 0/\n0 04 8"
      })
  void readsABoardHoweverItIsSpaced(String typed) {
    assertThat(NOTATION.write(classic(typed))).isEqualTo("2 0 2/0 0 0/0 4 8");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"1", "3", "-2", "2.0", "two", "18014398509481984", "18446744073709551616"})
  void namesAValueThatIsNoTileAndItsPlace(String value) {
    assertThat(read("2 0 0/0 0 " + value + "/0 0 0"))
        .isEqualTo(Outcome.refuse("position.value", value, 2, 3));
  }

  @Test
  void refusesBoardsOfTheWrongShape() {
    assertThat(read("2 0/0 0")).isEqualTo(Outcome.refuse("position.rows", 2, 3, 8));
    assertThat(read("2/".repeat(9))).isEqualTo(Outcome.refuse("position.rows", 9, 3, 8));
    assertThat(read("2 0 0/0 0/0 0 0")).isEqualTo(Outcome.refuse("position.not-square", 2, 2, 3));
    assertThat(read("0 0 0/0 0 0/0 0 0")).isEqualTo(Outcome.refuse("position.empty"));
  }

  @Test
  void readsBackWhatItWrites() {
    for (Board board : Boards.assorted()) {
      assertThat(classic(NOTATION.write(board)).values()).isEqualTo(board.values());
    }
  }

  @Test
  void aMistypedBoardIsRefusedOrReadsBack() {
    List<String> slips = List.of("", " ", "/", ",", "\n", "0", "4", "-", "x", "２", "9".repeat(20));
    Dice dice = Dice.of(1);
    int runs = 2_000 * Integer.getInteger("fuzz", 1);
    int accepted = 0;
    for (int run = 0; run < runs; run++) {
      StringBuilder typed = new StringBuilder("2 0 16/0 0 0/0 4 8");
      for (int slip = dice.below(3); slip >= 0; slip--) {
        int at = dice.below(typed.length());
        typed.replace(at, at + dice.below(2), dice.pick(slips));
      }
      if (read(typed.toString()) instanceof Outcome.Accepted<Board> board) {
        accepted++;
        assertThat(classic(NOTATION.write(board.state())).values())
            .as("%s", typed)
            .isEqualTo(board.state().values());
      }
    }
    assertThat(accepted).isBetween(runs / 20, runs / 2);
  }

  private static Outcome<Board> read(String position) {
    return NOTATION.read(position, Variant.CLASSIC.mode().defaults());
  }
}
