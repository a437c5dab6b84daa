package parlour.match3;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.util.HashSet;
import java.util.Properties;
import java.util.Set;
import org.junit.jupiter.api.Test;
import parlour.api.Mode;
import parlour.match3.engine.Games;
import parlour.match3.engine.Modes;
import parlour.match3.engine.Variant;

public class Match3Test {
  public static Properties texts(String name) throws IOException {
    Properties texts = new Properties();
    try (InputStream in = Match3.class.getResourceAsStream(name + ".properties")) {
      texts.load(new InputStreamReader(in, StandardCharsets.UTF_8));
    }
    return texts;
  }

  @Test
  void itOffersFourModesWithClassicFirst() {
    assertThat(new Match3().info().modes())
        .extracting(Mode::id)
        .containsExactly("classic", "free-swap", "adventure", "blitz");
  }

  /** These digests were printed by the jar of release 1.0.0. They must never change. */
  @Test
  void releasedModesAndLevelsPlayAsTheyDid() {
    assertThat(ReleasedGames.digests(1))
        .containsExactly(
            "classic d9e51da8", "free-swap f685ec7", "adventure bfa4da76", "blitz 9011e1fe");
  }

  @Test
  void everyTextIsInChineseToo() throws IOException {
    assertThat(texts("texts_zh").stringPropertyNames())
        .isEqualTo(texts("texts").stringPropertyNames());
  }

  @Test
  void everyLevelHasANameAndATipForWhatItIntroduces() throws IOException {
    Set<String> texts = texts("texts").stringPropertyNames();
    Set<Character> seen = new HashSet<>();
    for (int level = 1; level <= Modes.of(Variant.ADVENTURE).levels(); level++) {
      String board = Games.POSITIONS.write(Games.deal(Games.level(level), 1)).replace("~~", "=");
      long novelties =
          ".~=^#%&3>@".chars().filter(c -> board.indexOf(c) >= 0 && seen.add((char) c)).count();

      assertThat(texts).contains("mode.adventure.level." + level);
      assertThat(novelties)
          .as("new elements in level %d", level)
          .isLessThanOrEqualTo(texts.contains("mode.adventure.level." + level + ".tip") ? 1 : 0);
    }
    assertThat(seen).hasSize(10);
  }
}
