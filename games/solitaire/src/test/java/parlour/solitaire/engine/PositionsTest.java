package parlour.solitaire.engine;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import parlour.api.Dice;
import parlour.api.Outcome;
import parlour.api.Setup;
import parlour.solitaire.Games;

class PositionsTest {
  private static final String ENDGAME =
      "Foundations: C-J D-Q H-Q S-K/Freecells: - KH - -/QC KC/:/KD/:/:/:/:/:";

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      value = {
        "1; JD KD 2S 4C 3S 6D 6S/2D KC KS 5C TD 8S 9C/",
        "617; 7D TD TH KD 4C 4S JD/AD 7S QC 5H QS TS KS/",
        "1000000; 2D 9C KD JD 3H TC TS/"
      })
  void freeCellDealsHaveMicrosoftsNumbers(int number, String start) {
    assertThat(Games.POSITIONS.write(Games.deal(Games.FREECELL.with("deal", number), 5)))
        .startsWith(start);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        ENDGAME,
        "\uFEFFfounds: h-q c-j d-q s-k \r\nFC:  -  kh\r\n: qc, kc\r\n: \r\n\r\n: kd\r\n",
        "Foundations: ♣-J ♦-Q ♥-Q ♠-K\nFree cells: - K♥\uFE0F\nQ♣\tK♣\n:\nK♦"
      })
  void itIsReadHoweverItIsTyped(String typed) {
    assertThat(Games.POSITIONS.write(Games.typed(Games.FREECELL, typed))).isEqualTo(ENDGAME);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      value = {
        "KD; ''; position.missing[1, KD]",
        "KD; 10S; position.twice[5, TS]",
        "KD; KX; position.card[5, KX]",
        "QC; <QC>; position.face-down[3, <QC>]",
        "D-Q; D-Z; position.foundation[1, D-Z]",
        "- KH; - - - - KH; position.no-room[2]",
        "Freecells: - KH - -; Talon: KH; position.no-room[2]",
        "Freecells; Hand; position.label[2, HAND]",
        "KD; :/KD; position.columns[11, 8]"
      })
  void aFaultIsRefusedWithItsLineAndCause(String right, String wrong, String cause) {
    assertThat(Games.reason(Games.POSITIONS.read(ENDGAME.replace(right, wrong), Games.FREECELL)))
        .isEqualTo(cause);
  }

  @ParameterizedTest
  @MethodSource("parlour.solitaire.Games#setups")
  void aWrittenPositionReadsBack(Setup setup) {
    for (Game game : Games.randomGame(setup, 2, 40)) {
      assertThat(Games.typed(setup, Games.POSITIONS.write(game)).piles()).isEqualTo(game.piles());
    }
  }

  @ParameterizedTest
  @MethodSource("parlour.solitaire.Games#setups")
  void aDamagedPositionIsRefusedOrHoldsThePack(Setup setup) {
    List<String> scraps =
        List.of("", "/", ":", "<", ">", "<>", "-", " ", "10", "AS", "H-", "İ", "\uD83C");
    List<Game> games = Games.randomGame(setup, 3, 30);
    Dice dice = Dice.of(3);
    for (int time = 0; time < 300 * Integer.getInteger("fuzz", 1); time++) {
      StringBuilder text = new StringBuilder(Games.POSITIONS.write(dice.pick(games)));
      int at = dice.below(text.length());
      text.replace(at, at + dice.below(3), dice.pick(scraps));
      if (Games.POSITIONS.read(text.toString(), setup) instanceof Outcome.Accepted<Game> read) {
        assertThat(read.state().piles().stream().flatMap(pile -> pile.cards().stream()))
            .containsExactlyInAnyOrderElementsOf(Card.pack());
      }
    }
  }
}
