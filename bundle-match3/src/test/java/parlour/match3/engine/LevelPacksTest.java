package parlour.match3.engine;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import parlour.api.Dice;
import parlour.api.Outcome;
import parlour.api.PackLevel;
import parlour.api.Text;

class LevelPacksTest {
  private static final String LEVEL =
      """
      {"format": 2, "title": "A {b", "kinds": 5, "moves": 9, "stars": [100, 200],
       "goals": [{"type": "collect", "kind": "b", "count": 7}, {"type": "moss"}],
       "board": ["? ? ? @", "?> ?> ? ?", "? ? ? 2"]}
      """;

  private final LevelPacks packs = new LevelPacks();

  private List<String> summary(String file) {
    return packs.read(file).state().levels().stream()
        .map(level -> level.line() + " " + level.problem().map(Text::key).orElse(level.title()))
        .toList();
  }

  @Test
  void levelsStandInAListOrOneAfterAnother() {
    assertThat(summary("[" + LEVEL + "," + LEVEL + "]")).containsExactly("1 A {b", "4 A {b");
    assertThat(summary("// {\n" + LEVEL + "/* }\n */" + LEVEL)).containsExactly("2 A {b", "6 A {b");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      value = {
        "2\"]}; 2\"]; level.unreadable",
        "2\"]}; 2\"}; level.unreadable",
        "\"kinds\"; \"kinds; level.unreadable",
        "moss; crates\"}, {\"type\": \"crates; level.goal-twice",
        "9; 999999999; level.field",
        "@; z; position.symbol"
      })
  void aBadLevelKeepsItsPlaceAndTheOthersLoad(String right, String wrong, String cause) {
    assertThat(summary(LEVEL + LEVEL.replace(right, wrong) + LEVEL))
        .containsExactly("1 A {b", "4 " + cause, "7 A {b");
  }

  @Test
  void aLevelsTextIgnoresItsTitleAndSpacingAndDealsTheSame() {
    String retitled = LEVEL.replace("A {b", "Other").replace("? ", "?");
    List<PackLevel> levels = packs.read(LEVEL + retitled).state().levels();
    assertThat(levels.get(0).text()).isEqualTo(levels.get(1).text());
    assertThat(packs.deal(levels.get(0).text(), Modes.level(1), Dice.of(1)))
        .usingRecursiveComparison()
        .isEqualTo(packs.deal(LEVEL, Modes.level(1), Dice.of(1)));
  }

  @Test
  void anotherGamesFileIsRefused() {
    assertThat(packs.read("{\"format\": 1, \"layers\": []}")).isInstanceOf(Outcome.Refused.class);
  }

  @Test
  void aDamagedPackNeverLosesTheLevelBeforeTheDamage() {
    List<String> scraps = List.of("", "{", "}", "[", "]", "\"", "\\", "/*", "//", "\n", "null");
    Dice dice = Dice.of(1);
    for (int time = 0; time < 200 * Integer.getInteger("fuzz", 1); time++) {
      StringBuilder damaged = new StringBuilder(LEVEL + LEVEL);
      int at = dice.below(damaged.length());
      damaged.replace(at, at + dice.below(4), dice.pick(scraps));
      assertThat(summary(LEVEL + damaged)).startsWith("1 A {b");
    }
  }
}
