package parlour.match3.engine;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import parlour.api.Dice;

class LevelTest {
  private static final String LEVEL =
      """
      {"format": 1, "kinds": 5, "moves": 9, "stars": [100, 200],
       "goals": [{"type": "collect", "kind": "b", "count": 7}, {"type": "jelly"}],
       "board": ["? ?~ ?", "? ?~~ ?", "? ? ?"]}
      """;

  @Test
  void aLevelGivesItsMovesGoalsAndBoard() throws Refusal {
    Opening level = Level.read(LEVEL);

    assertThat(level.tally().left()).isEqualTo(9);
    assertThat(level.terms().goals())
        .containsExactly(
            new Goal(Goal.Type.COLLECT, 1, 7), new Goal(Goal.Type.JELLY, Piece.NO_KIND, 3));
    assertThat(Diagram.write(level.layout())).isEqualTo("??~?/??~~?/???");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      value = {
        "\"format\": 1; \"format\": 3; level.format",
        "\"moves\": 9; \"moves\": \"many\"; level.unreadable",
        "\"moves\": 9; \"moves\": 0; level.field",
        "\"kinds\": 5; \"kinds\": 2; setup.kinds",
        "[100, 200]; [200, null]; level.field",
        "\"b\"; \"h\"; level.goal",
        "jelly; keys; level.goal",
        "jelly; custard; level.goal",
        "? ? ?; ? ?; position.ragged"
      })
  void aFaultyLevelIsRefusedWithTheCause(String right, String wrong, String cause) {
    assertThat(refusal(LEVEL.replace(right, wrong))).contains(cause);
  }

  @Test
  void aDamagedLevelIsRefusedOrDeals() {
    for (int seed = 1; seed <= Integer.getInteger("fuzz", 1); seed++) {
      assertThat(fuzz(seed, 200)).isBetween(100, 199);
    }
  }

  /** Damages a level at random, and counts the refusals. */
  static int fuzz(long seed, int times) {
    List<String> scraps =
        List.of("", "", "null", "-", "9", "\"", ",", "[", "}", ".", "&", "^", "a");
    Dice dice = Dice.of(seed);
    int refused = 0;
    for (int time = 0; time < times; time++) {
      int at = dice.below(LEVEL.length());
      StringBuilder damaged = new StringBuilder(LEVEL);
      damaged.replace(at, at + dice.below(5), dice.pick(scraps));
      refused += refusal(damaged.toString()).isPresent() ? 1 : 0;
    }
    return refused;
  }

  private static Optional<String> refusal(String json) {
    try {
      StillBoards.check(Level.read(json).deal(Dice.of(1)));
      return Optional.empty();
    } catch (Refusal refusal) {
      return Optional.of(Games.reason(refusal.outcome()).key());
    }
  }
}
