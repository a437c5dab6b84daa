package parlour.match3.engine;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import parlour.api.Advice;
import parlour.api.Budget;
import parlour.api.Dice;
import parlour.api.Mode;
import parlour.api.Move;
import parlour.api.Standing;
import parlour.api.Status;
import parlour.match3.advisor.SamplingAdvisor;

class BoostersTest {
  private static final String BOARD = "aaba/c&c%/dcdb~~";

  private static Game typed(String board) {
    return Games.POSITIONS.read(board, Modes.level(7)).state();
  }

  private static String refusal(Game game, String move) {
    return Games.reason(WatchedMove.of(game, Move.parse(move), Dice.of(1)).outcome()).key();
  }

  @Test
  void theyAreOffUnlessTheWindowTurnsThemOn() {
    Mode adventure = Modes.of(Variant.ADVENTURE);
    Game plain = Games.deal(adventure.defaults(), 1);
    Game boosted = Games.deal(adventure.windowDefaults(), 1);
    assertThat(Games.RULES.moves(plain)).allMatch(move -> move instanceof Move.Swap);
    assertThat(refusal(plain, "use:hammer:0,0")).isEqualTo("refused.no-boosters");
    assertThat(boosted.board().pieces()).isEqualTo(plain.board().pieces());
    assertThat(Games.RULES.moves(boosted)).hasSize(Games.RULES.moves(plain).size() + 7 * 7 + 2);
  }

  @Test
  void theHammerDealsOneBlowAndTakesNoMove() {
    Game game = Games.play(typed(BOARD), "use:hammer:1,3");
    assertThat(Games.POSITIONS.write(game)).isEqualTo(BOARD.replace('%', '#'));
    assertThat(game.tally().left()).isEqualTo(typed(BOARD).tally().left());
  }

  @Test
  void theShuffleKeepsThePiecesAndLeavesAMove() {
    Game dealt = Games.deal(Modes.level(11), 1);
    Game shuffled = Games.play(dealt, "use:shuffle");
    assertThat(shuffled.board().pieces())
        .isNotEqualTo(dealt.board().pieces())
        .containsExactlyInAnyOrder(dealt.board().pieces());
    assertThat(shuffled.status()).isEqualTo(Status.PLAYING);
    StillBoards.check(shuffled);
  }

  @Test
  void fiveMoreMovesAreOfferedAfterTheLast() {
    Game lost = Games.withLeft(typed(BOARD), 0);
    assertThat(lost.status()).isEqualTo(Status.LOST);
    assertThat(Games.RULES.moves(lost)).containsExactly(Move.parse("use:more-moves"));
    assertThat(refusal(lost, "use:shuffle")).isEqualTo("refused.over");
    Game resumed = Games.play(lost, "use:more-moves");
    assertThat(resumed.status()).isEqualTo(Status.PLAYING);
    assertThat(resumed.tally().left()).isEqualTo(5);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ' ',
      value = {
        "use:more-moves refused.booster-used",
        "use:hammer refused.hammer",
        "use:hammer:1,1 refused.hammer",
        "use:hammer:9,9 refused.hammer",
        "use:shuffle:0,0 refused.not-aimed"
      })
  void aWrongUseIsRefusedWithTheReason(String move, String reason) {
    assertThat(refusal(Games.play(typed(BOARD), "use:more-moves"), move)).isEqualTo(reason);
  }

  @ParameterizedTest
  @CsvSource({"'', 3", "use:more-moves, 2", "'use:more-moves use:hammer:2,3', 1"})
  void eachCostsAStar(String uses, int stars) {
    Game game = Games.withLeft(typed("a~aba/cdcd/dcd%"), 60);
    for (String move : (uses + " swap:0,2:0,3").strip().split(" ", -1)) {
      game = Games.play(game, move);
    }
    Standing standing = Games.RULES.standing(game);
    assertThat(standing.stars()).isEqualTo(stars);
    assertThat(standing.starScores()).hasSize(stars);
  }

  @Test
  void theAdvisorSpendsOneOnlyWhenTheLastMoveNeedsIt() {
    Game game = typed("aaba/cdcd/..../.b~..");
    assertThat(hint(game)).isInstanceOf(Move.Swap.class);
    Game last = Games.withLeft(typed("aaba./cdcd./...../....b~"), 1);
    assertThat(hint(last)).hasToString("use:hammer:3,4");
    assertThat(hint(Games.withLeft(game, 0))).hasToString("use:more-moves");
  }

  private static Move hint(Game game) {
    Advice advice = new SamplingAdvisor(Games.RULES).advise(game, Budget.of(Duration.ofHours(1)));
    return advice.move().orElseThrow();
  }
}
