package parlour.sokoban;

import static org.assertj.core.api.Assertions.assertThat;
import static parlour.sokoban.Game.RULES;
import static parlour.sokoban.Game.attempt;
import static parlour.sokoban.Game.fewestPushes;
import static parlour.sokoban.Game.play;
import static parlour.sokoban.Game.position;
import static parlour.sokoban.Game.reason;
import static parlour.sokoban.Game.walk;
import static parlour.sokoban.Game.written;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import parlour.api.Lesson;
import parlour.api.Move;
import parlour.api.Shade;
import parlour.api.Sprite;
import parlour.api.Status;

class RulesTest {
  private static final String BEND = "######|#    #|#@$  #|###  #|###. #|######";

  @Test
  void aStepIsAMoveAndAPushIsBoth() {
    Warehouse after = walk(position(BEND), "udr");

    assertThat(written(after)).isEqualTo("######|#    #|# @$ #|###  #|###. #|######");
    assertThat(RULES.standing(after).counters())
        .map(counter -> counter.id() + " " + counter.value())
        .containsExactly("boxes-home 0", "moves 3", "pushes 1");
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = "=>",
      textBlock =
          """
          slide:left      => refused.wall
          slide:right     => refused.blocked
          tap:1,1         => refused.here
          tap:1,2         => refused.box
          tap:1,5         => refused.no-way
          tap:0,0         => refused.no-way
          tap:-1,40       => refused.no-way
          drag:1,4:1,5    => refused.no-box
          drag:1,2:1,5    => refused.no-push
          drag:1,2:left,0 => refused.no-push
          tick            => refused.unknown
          """)
  void anIllegalMoveIsRefusedWithItsCause(String move, String cause) {
    assertThat(reason(attempt(position("#######|#@$$..#|# #####|###"), move)))
        .startsWith(cause + " ");
  }

  @Test
  void aTapWalksTheShortestWayRoundTheBoxes() {
    Warehouse after = attempt(position(BEND), "tap:2,3").state();

    assertThat(List.of(after.moves(), after.pushes())).containsExactly(4, 0);
  }

  @Test
  void aDragPushesABoxRoundCornersAndIsWrittenAsItsSteps() {
    Warehouse start = position(BEND);

    assertThat(attempt(start, "drag:2,2:4,3").state().isSolved()).isTrue();
    assertThat(new Lurd().write(start, List.of(Move.parse("drag:2,2:4,3")))).isEqualTo("RurDD");
  }

  @Test
  void aDragMayPushABoxAwayToGetBehindIt() {
    Warehouse start = position("########|####   #|#.@$   #|####   #|########");

    assertThat(attempt(start, "drag:2,3:2,1").state().pushes()).isEqualTo(6);
  }

  @Test
  void aDragStopsWhenTheLevelIsSolved() {
    assertThat(written(attempt(position("#######|#@$.  #|#######"), "drag:1,2:1,5").state()))
        .isEqualTo("#######|# @*  #|#######");
  }

  @Test
  void starsGoByPushesAgainstPar() {
    Warehouse start = position("######|#    #|#@$. #|#    #|#    #|######");
    Warehouse roundabout = walk(start, "urDlddrUluR");

    assertThat(RULES.standing(walk(start.withPar(1), "R")).stars()).isEqualTo(3);
    assertThat(RULES.standing(roundabout.withPar(2)).stars()).isEqualTo(2);
    assertThat(RULES.standing(roundabout.withPar(1)).stars()).isEqualTo(1);
  }

  @Test
  void aKeeperWhoIsShutInHasLost() {
    assertThat(RULES.standing(position("######|#@$#.#|######")).status()).isEqualTo(Status.LOST);
  }

  @Test
  void aStuckBoxIsMarkedAndWarnedOf() {
    Warehouse start = position("######|#@ $ #|#    #|#.   #|######");
    List<Sprite> stuck = new WarehouseRenderer().draw(walk(start, "rR")).sprites();

    assertThat(stuck)
        .filteredOn(sprite -> sprite.shades().contains(Shade.WRONG))
        .map(Sprite::key)
        .containsExactly("box-0");
    assertThat(stuck).map(Sprite::key).contains("warning");
    assertThat(new WarehouseRenderer().draw(position(BEND)).sprites())
        .map(Sprite::key)
        .doesNotContain("warning");
  }

  @Test
  void everyLessonPlaysAndOnlyTheCornerIsStuck() {
    for (Lesson lesson : Modes.levels().lessons()) {
      Warehouse start = position(lesson.position());

      assertThat(fewestPushes(start)).as(lesson.id()).isPositive();
      assertThat(Deadlocks.stuckBoxes(play(start, lesson.moves())).isEmpty())
          .as(lesson.id())
          .isEqualTo(!lesson.id().equals("corner"));
    }
  }
}
