package parlour.match3.engine;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import parlour.api.Status;

class ClassicTest {
  private static final String BOARD = "abac/cabd/bdca/acdb";

  @Test
  void aLineClearsForOnePointAPiece() {
    WatchedMove watched = WatchedMove.of(Variant.CLASSIC, BOARD, "swap:0,1:1,1");

    assertThat(watched.gaps()).isEqualTo("___c/cbbd/bdca/acdb");
    assertThat(watched.firstWave().tally().score()).isEqualTo(3);
  }

  @Test
  void aCellInTwoLinesCountsOnceAndMakesNoSpecial() {
    WatchedMove watched = WatchedMove.of(Variant.CLASSIC, "abcd/acdb/baac/adbd", "swap:2,0:3,0");

    assertThat(watched.gaps()).isEqualTo("_bcd/_cdb/___c/bdbd");
    assertThat(watched.firstWave().tally().score()).isEqualTo(5);
  }

  @Test
  void piecesFallIntoTheGapsAndKeepTheirOrder() {
    WatchedMove watched = WatchedMove.of(Variant.CLASSIC, "bcde/cdeb/aaba/dbcd", "swap:2,2:2,3");

    assertThat(Diagram.write(watched.first("fall").board())).matches("...e/bcdb/cdeb/dbcd");
  }

  @Test
  void wavesAfterTheFirstAreTheCombo() {
    Game chained =
        Games.play(Games.typed(Variant.CLASSIC, "bdef/aefc/adce/dbbd/afde"), "swap:3,0:4,0");

    assertThat(chained.tally().combo()).isPositive().isEqualTo(chained.tally().bestCombo());
    assertThat(chained.tally().recent())
        .endsWith(new Tally.Clear(1, 3, 1), new Tally.Clear(0, 3, 1));
  }

  @Test
  void aSwapWithNoLineGoesThereAndBack() {
    WatchedMove watched = WatchedMove.of(Variant.CLASSIC, BOARD, "swap:3,0:3,1");

    assertThat(Games.reason(watched.outcome()).key()).isEqualTo("refused.no-line");
    assertThat(watched.pictures().stream().map(Games.POSITIONS::write))
        .containsExactly("abac/cabd/bdca/cadb", BOARD);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ' ',
      value = {
        "swap:0,0:2,2 refused.apart",
        "swap:0,0:0,0 refused.apart",
        "swap:0,3:0,4 refused.off-board",
        "swap:-1,0:0,0 refused.off-board",
        "swap:shelf,0:0,0 refused.off-board",
        "tap:0,0 refused.not-a-swap",
        "tick refused.not-a-swap"
      })
  void otherMovesAreRefusedWithTheReason(String move, String reason) {
    assertThat(Games.reason(WatchedMove.of(Variant.CLASSIC, BOARD, move).outcome()).key())
        .isEqualTo(reason);
  }

  @Test
  void aBoardWithNoMoveIsLost() {
    Game dead = Games.typed(Variant.CLASSIC, "abcd/cdab/abcd/cdab");

    assertThat(dead.status()).isEqualTo(Status.LOST);
    assertThat(Games.RULES.moves(dead)).isEmpty();
  }
}
