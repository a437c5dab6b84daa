package parlour.mahjong;

import static org.assertj.core.api.Assertions.assertThat;
import static parlour.mahjong.Game.attempt;
import static parlour.mahjong.Game.deal;
import static parlour.mahjong.Game.play;
import static parlour.mahjong.Game.position;
import static parlour.mahjong.Game.randomGame;
import static parlour.mahjong.Game.written;

import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import parlour.api.Advice;
import parlour.api.Budget;
import parlour.api.Dice;
import parlour.api.Move;
import parlour.api.Outlook;
import parlour.api.Spot;

class PairSolverTest {
  private static final Duration AMPLE = Duration.ofHours(1);

  @Test
  void theOutlookAgreesWithBruteForce() {
    Map<Outlook, Integer> seen = new TreeMap<>();
    PairSolver solver = new PairSolver();
    for (int seed = 0; seed < 400; seed++) {
      Table table = smallTable(Dice.of(seed));
      Advice advice = solver.advise(table, Budget.of(AMPLE));

      assertThat(advice.outlook())
          .as(written(table))
          .isEqualTo(canWin(table, new HashSet<>()) ? Outlook.WINNABLE : Outlook.LOST);
      assertThat(play(table, advice.plan()).tiles().isEmpty())
          .isEqualTo(advice.outlook() == Outlook.WINNABLE);
      seen.merge(advice.outlook(), 1, Integer::sum);
    }
    assertThat(seen.values()).hasSize(2).allMatch(count -> count > 50);
  }

  @Test
  void aProofOutlivesADetourOnlyIfItStillWins() {
    List<Table> game = randomGame(deal(1, 3), Dice.of(3));

    assertThat(game).map(Table::isProven).contains(true, false);
    assertThat(game)
        .filteredOn(Table::isProven)
        .allMatch(table -> play(table, new Playout(table).moves(table.proof())).tiles().isEmpty());
  }

  @Test
  void aWholeDealIsSolvedWithoutItsProofAndThenRemembered() {
    PairSolver solver = new PairSolver();
    Table table = position(written(deal(1, 1)));
    Advice hurried = solver.advise(table, Budget.of(Duration.ZERO));
    List<Move> plan = solver.advise(table, Budget.of(AMPLE)).plan();

    assertThat(hurried.outlook()).isEqualTo(Outlook.UNKNOWN);
    assertThat(Rules.pairs(table)).contains(hurried.plan().get(0));
    assertThat(play(table, plan).tiles()).isEmpty();
    assertThat(solver.advise(play(table, plan.subList(0, 5)), Budget.of(Duration.ZERO)).outlook())
        .isEqualTo(Outlook.WINNABLE);
  }

  /** Two rows of six with four on each, in groups of two, four and six. */
  private static Table smallTable(Dice dice) {
    List<String> faces =
        dice.shuffled(
            List.of("d1 ".repeat(6).concat("d2 d3 d4 ".repeat(4)).concat("f1 f2").split(" ")));
    StringBuilder text = new StringBuilder();
    for (int i = 0; i < faces.size(); i++) {
      int place = i % 10;
      text.append(
          faces.get(i)
              + "@"
              + (place < 6
                  ? Spot.of(2 * place, i / 10 * 2, 0)
                  : Spot.of(2 * place - 11, i / 10 * 2, 1))
              + " ");
    }
    return position(text.toString());
  }

  private static boolean canWin(Table table, Set<List<Tile>> tried) {
    return table.tiles().isEmpty()
        || (tried.add(table.tiles())
            && Rules.pairs(table).stream()
                .anyMatch(pair -> canWin(attempt(table, pair).state(), tried)));
  }
}
