package parlour.match3.advisor;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import parlour.api.Advice;
import parlour.api.Budget;
import parlour.api.Move;
import parlour.api.Status;
import parlour.match3.engine.Game;
import parlour.match3.engine.Games;
import parlour.match3.engine.Variant;

class SamplingAdvisorTest {
  private final SamplingAdvisor advisor = new SamplingAdvisor(Games.RULES);

  private Move advise(Game game) {
    return advisor.advise(game, Budget.of(Duration.ofHours(1))).move().orElseThrow();
  }

  /** The benchmark {@code match3} measures every level on many seeds. */
  @ParameterizedTest
  @ValueSource(ints = {19, 41, 46, 51, 61})
  void itWinsTheLevelsThatBringKeysRocketsCratesBeltsAndMoss(int level) {
    assertThat(IntStream.range(0, 20).anyMatch(seed -> wins(level, seed))).isTrue();
  }

  private boolean wins(int level, int seed) {
    Game game = Games.deal(Games.level(level), seed);
    while (game.status() == Status.PLAYING) {
      game = Games.play(game, advise(game), seed);
    }
    return game.status() == Status.WON;
  }

  @Test
  void itTakesFiveInALineOverThree() {
    Game game = Games.typed(Variant.BLITZ, "aabaa/cdacd/efefe/ccdce");

    assertThat(advise(game)).hasToString("swap:0,2:1,2");
  }

  @Test
  void itGoesForTheGoal() {
    Game game = Games.POSITIONS.read("aabaef/cdefcd/efcdef/cdb~bcb", Games.level(7)).state();

    assertThat(advise(game)).hasToString("swap:3,4:3,5");
  }

  @ParameterizedTest
  @EnumSource(Variant.class)
  void withNoTimeItStillNamesALegalSwap(Variant variant) {
    Game game = Games.deal(Games.setup(variant), 1);

    Move move = advisor.advise(game, Budget.of(Duration.ZERO)).move().orElseThrow();

    assertThat(move).isInstanceOf(Move.Swap.class).isIn(Games.RULES.moves(game));
  }

  @Test
  void inFreeSwapItMovesEvenWhenNoLineCanBeMade() {
    Game game = Games.typed(Variant.FREE_SWAP, "abc/def/gha");

    assertThat(advise(game)).isIn(Games.RULES.moves(game));
  }

  @Test
  void aFinishedGameGetsNoAdvice() {
    Game dead = Games.typed(Variant.CLASSIC, "abcd/cdab/abcd/cdab");

    assertThat(advisor.advise(dead, Budget.of(Duration.ZERO))).isEqualTo(Advice.NONE);
  }
}
