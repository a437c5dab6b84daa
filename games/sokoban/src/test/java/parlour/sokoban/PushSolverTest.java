package parlour.sokoban;

import static org.assertj.core.api.Assertions.assertThat;
import static parlour.sokoban.Game.AMPLE;
import static parlour.sokoban.Game.fewestPushes;
import static parlour.sokoban.Game.play;
import static parlour.sokoban.Game.position;
import static parlour.sokoban.Game.written;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import parlour.api.Advice;
import parlour.api.Budget;
import parlour.api.Dice;
import parlour.api.Move;
import parlour.api.Outlook;
import parlour.api.Spot;
import parlour.api.Text;

class PushSolverTest {
  @Test
  void everyLevelIsSolvedAndNoSolutionBeatsItsPar() {
    for (int level = 1; level <= Modes.levels().levels(); level++) {
      Warehouse start = Levels.load(level);
      Warehouse end = play(start, advise(start).plan());

      assertThat(end.isSolved()).as("level " + level).isTrue();
      assertThat(end.pushes()).as("level " + level).isGreaterThanOrEqualTo(start.par());
      if (level <= 18) {
        assertThat(fewestPushes(start)).as("level " + level).isEqualTo(start.par());
      }
    }
  }

  @Test
  void aGeneratedRoomTakesExactlyItsPar() {
    for (int boxes = 2; boxes <= 3; boxes++) {
      Warehouse start = Generator.generate(boxes, Dice.forDeal(boxes));

      assertThat(start.boxes()).hasSize(boxes);
      assertThat(fewestPushes(start)).isEqualTo(start.par()).isGreaterThan(5);
    }
  }

  /** Saves, share codes and daily deals depend on it. */
  @Test
  void aSeedGivesTheRoomThatItAlwaysGave() {
    assertThat(written(Generator.generate(3, Dice.forDeal(1))))
        .isEqualTo("    ####|  ### .##|  #  .$+#|###$ $ ##|#     ##|#    ##|######");
  }

  @Test
  void theOutlookAndTheStuckBoxesAgreeWithBruteForce() {
    Map<Outlook, Integer> seen = new TreeMap<>();
    for (int seed = 0; seed < 150; seed++) {
      Warehouse start = smallRoom(Dice.of(seed));
      Advice advice = advise(start);

      assertThat(advice.outlook())
          .as(written(start))
          .isEqualTo(fewestPushes(start) < 0 ? Outlook.LOST : Outlook.WINNABLE);
      assertThat(play(start, advice.plan()).isSolved())
          .isEqualTo(advice.outlook() == Outlook.WINNABLE);
      seen.merge(advice.outlook(), 1, Integer::sum);
    }
    assertThat(seen.values()).hasSize(2).allMatch(count -> count > 12);
  }

  @Test
  void boxesThatHoldEachOtherFastAreStuck() {
    Warehouse pair = position("########|#. $$ .#|#   @  #|########");

    assertThat(advise(pair).spots()).containsExactly(Spot.of(1, 3), Spot.of(1, 4));
  }

  @Test
  void askingAgainGoesOnSearchingAndThenEveryHintFollowsOneSolution() {
    PushSolver solver = new PushSolver();
    Warehouse now = Levels.load(40);
    Advice advice = solver.advise(now, Budget.of(Duration.ZERO));
    assertThat(advice.reason()).contains(Text.of("hint.no-time"));
    for (int asked = 0; asked < 1_000 && advice.outlook() == Outlook.UNKNOWN; asked++) {
      advice = solver.advise(now, Budget.of(Duration.ZERO));
    }

    for (Move move : advice.plan()) {
      assertThat(solver.advise(now, Budget.of(Duration.ZERO)).move()).contains(move);
      now = play(now, List.of(move));
    }
    assertThat(now.isSolved()).isTrue();
  }

  private static Advice advise(Warehouse warehouse) {
    return new PushSolver().advise(warehouse, Budget.of(AMPLE));
  }

  /** Five by five, with three walls, and two or three boxes of which most lie clear of the edge. */
  private static Warehouse smallRoom(Dice dice) {
    char[] cells = ("#######|" + "#     #|".repeat(5) + "#######").toCharArray();
    for (char symbol : dice.pick(List.of("$$..@###", "$$*..@###", "$$$...@#")).toCharArray()) {
      int inset = symbol == '$' && dice.below(8) > 0 ? 2 : 1;
      int cell = 0;
      while (cells[cell] != ' ') {
        cell = 8 * (inset + dice.below(7 - 2 * inset)) + inset + dice.below(7 - 2 * inset);
      }
      cells[cell] = symbol;
    }
    return position(new String(cells));
  }
}
