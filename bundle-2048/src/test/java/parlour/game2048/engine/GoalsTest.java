package parlour.game2048.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static parlour.game2048.Boards.NOTATION;
import static parlour.game2048.Boards.RULES;
import static parlour.game2048.Boards.classic;
import static parlour.game2048.Boards.play;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import parlour.api.Dice;
import parlour.api.Move;
import parlour.api.Outcome;
import parlour.api.Standing;
import parlour.api.Status;
import parlour.api.Text;

class GoalsTest {
  @ParameterizedTest
  @CsvSource({
    "CLASSIC, 3, 256",
    "CLASSIC, 4, 2048",
    "ORE, 3, 128",
    "ORE, 4, 2048",
    "ORE, 8, 32768"
  })
  void theWindowFitsTheGoalToTheSizeAndCommandsDoNot(Variant variant, int size, long goal) {
    Board fitted =
        RULES.deal(variant.mode().windowDefaults().with("size", size), Dice.of(1)).state();
    Board plain = RULES.deal(variant.mode().defaults().with("size", size), Dice.of(1)).state();

    assertThat(RULES.standing(fitted).counters().get(0).target()).hasValue(goal);
    assertThat(plain.goal()).isEqualTo(variant.goal());
    assertThat(plain.lowerGoal()).isNull();
    assertThat(fitted.values()).isEqualTo(plain.values());
  }

  @Test
  void aFittedGoalWinsAndPlayGoesOn() {
    Board near = NOTATION.read("64 64 0/0 0 0/0 0 0", Variant.ORE.mode().windowDefaults()).state();

    Board won = play(near, "slide:left").state();
    Standing goingOn = RULES.standing(play(won, "use:continue").state());

    assertThat(RULES.standing(won).status()).isEqualTo(Status.WON);
    assertThat(RULES.moves(won)).containsExactly(new Move.Use("continue"));
    assertThat(goingOn.status()).isEqualTo(Status.PLAYING);
    assertThat(goingOn.counters().get(0).target()).isEmpty();
  }

  @Test
  void aLossSaysHowFarItGot() {
    assertThat(RULES.standing(classic("2 4 2/4 64 4/2 4 2")).reason())
        .contains(Text.of("lost.no-room", 64L, 2048L));
    assertThat(RULES.standing(classic("2 4 2/4 4096 4/2 4 2")).reason())
        .contains(Text.of("lost.past-goal", 4096L));
  }

  @ParameterizedTest
  @CsvSource({"250, 3", "251, 2", "275, 2", "276, 1", "350, 1"})
  void aSprintEarnsStarsByItsSlides(int slides, int stars) {
    Standing won = RULES.standing(play(sprintAfter(slides - 1), "slide:left").state());

    assertThat(won.status()).isEqualTo(Status.WON);
    assertThat(won.stars()).isEqualTo(stars);
    assertThat(won.result()).isEqualTo(slides);
  }

  @Test
  void aSprintIsLostWithItsLastSlide() {
    Board lost = play(sprintAfter(349), "slide:down").state();

    assertThat(RULES.standing(lost).status()).isEqualTo(Status.LOST);
    assertThat(RULES.standing(lost).stars()).isZero();
    assertThat(RULES.standing(lost).reason()).contains(Text.of("lost.no-slides", 256L, 512L));
    assertThat(RULES.moves(lost)).isEmpty();
    assertThat(play(lost, "slide:left")).isEqualTo(Outcome.refuse("refused.no-slides"));
  }

  private static Board sprintAfter(int slides) {
    Board board =
        NOTATION
            .read("256 256 0 0/0 0 0 0/0 0 0 0/0 0 0 0", Variant.SPRINT.mode().defaults())
            .state();
    for (int slide = 0; slide < slides; slide++) {
      board = board.withOneSlideSpent();
    }
    return board;
  }
}
