package parlour.match3.engine;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import parlour.api.Counter;
import parlour.api.Dice;
import parlour.api.Look;
import parlour.api.Move;
import parlour.api.Text;

class ScoreboardTest {
  private static List<String> shown(Game game) {
    return Games.RULES.standing(game).counters().stream()
        .filter(counter -> counter.role() != Counter.Role.DETAIL)
        .map(counter -> counter.id() + " " + counter.role())
        .toList();
  }

  @Test
  void aLevelShowsOnlyItsLimitAndItsGoals() {
    Game game = Games.randomGame(Games.level(40), 1, 2).get(2);
    assertThat(shown(game)).containsExactly("moves-left LIMIT", "jelly GOAL", "keys GOAL");
    assertThat(Games.RULES.standing(game).notes()).isEmpty();
  }

  @Test
  void classicKeepsItsTallyAndLogButLeavesTheComboToTheBanner() {
    Game game = Games.randomGame(Games.setup(Variant.CLASSIC), 1, 2).get(2);
    assertThat(shown(game)).startsWith("best-combo PLAIN", "kind-a PLAIN").hasSize(7);
    assertThat(Games.RULES.standing(game).notes()).isNotEmpty();
  }

  @Test
  void theGoalIsMetBeforeTheSpareMovesCountDownOneByOne() {
    Game game = Games.withLeft(Games.POSITIONS.read("a~aba/cdcd/dcdb", Games.level(7)).state(), 4);
    assertThat(
            WatchedMove.of(game, Move.parse("swap:0,2:0,3"), Dice.of(1)).pictures().stream()
                .map(
                    beat ->
                        Games.counter(beat, "jelly").value()
                            + "/"
                            + Games.counter(beat, "moves-left").value())
                .distinct())
        .containsExactly("0/3", "1/3", "1/2", "1/1", "1/0");
  }

  @Test
  void aLossSaysAllThatWasMissing() {
    Game lost = Games.withLeft(Games.POSITIONS.read("aaba/cdcd/dcdb~~", Games.level(4)).state(), 0);
    Text both =
        Text.of(
            "short.and", Text.of("short.collect", 36, Look.piece(2)), Text.of("short.jelly", 2));
    assertThat(Games.RULES.standing(lost).reason()).contains(Text.of("ending.short", both));
  }
}
