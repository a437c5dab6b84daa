package parlour.match3.engine;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import parlour.api.Setup;
import parlour.api.Standing;
import parlour.api.Status;

class FreeSwapTest {
  private static final String QUIET = "abcd/efga/bcde/fgab";
  private static final String IDLE = "swap:0,0:0,1";

  @Test
  void anyTwoUnlikePiecesSwapAndStaySwapped() {
    Game game = Games.play(Games.typed(Variant.FREE_SWAP, QUIET), "swap:0,0:3,3");

    assertThat(Games.POSITIONS.write(game)).isEqualTo("bbcd/efga/bcde/fgaa");
    assertThat(game.tally().score()).isEqualTo(9);
  }

  @Test
  void alikePiecesDoNotSwap() {
    assertThat(
            Games.reason(WatchedMove.of(Variant.FREE_SWAP, QUIET, "swap:0,0:1,3").outcome()).key())
        .isEqualTo("refused.alike");
  }

  @Test
  void theGameIsLostAtZeroAndTheRecordIsThePeak() {
    Standing standing = Games.RULES.standing(idle(Games.typed(Variant.FREE_SWAP, QUIET), 10));

    assertThat(standing.status()).isEqualTo(Status.LOST);
    assertThat(standing.score()).isZero();
    assertThat(standing.result()).isEqualTo(10);
  }

  @Test
  void theLastPointCanStillBuyALine() {
    Game game = idle(Games.typed(Variant.FREE_SWAP, "abcd/efga/bcde/ggab"), 9);

    assertThat(Games.play(game, "swap:1,2:3,2").status()).isEqualTo(Status.PLAYING);
  }

  @ParameterizedTest
  @CsvSource({"true, 9, 1", "true, 10, 2", "true, 19, 2", "true, 20, 3", "false, 20, 1"})
  void pressureRaisesTheCostEveryTenSwaps(boolean pressure, int swaps, int cost) {
    Setup setup = Games.setup(Variant.FREE_SWAP).with("pressure", pressure);
    Game typed = Games.POSITIONS.read(QUIET, setup).state();
    Game game = idle(Referee.judge(typed.terms(), typed.board(), Tally.opening(100, 0)), swaps);

    assertThat(Games.counter(game, "cost").value()).isEqualTo(cost);
    assertThat(idle(game, 1).tally().score()).isEqualTo(game.tally().score() - cost);
  }

  private static Game idle(Game game, int swaps) {
    return swaps == 0 ? game : idle(Games.play(game, IDLE), swaps - 1);
  }
}
