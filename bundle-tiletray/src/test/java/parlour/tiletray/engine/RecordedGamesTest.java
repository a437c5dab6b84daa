package parlour.tiletray.engine;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static parlour.tiletray.Game.CLASSIC;
import static parlour.tiletray.Game.RULES;
import static parlour.tiletray.Game.SUMMIT;
import static parlour.tiletray.Game.deal;
import static parlour.tiletray.Game.everyLayout;
import static parlour.tiletray.Game.level;
import static parlour.tiletray.Game.written;

import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import parlour.api.Dice;
import parlour.api.Move;
import parlour.api.Setup;
import parlour.api.Standing;
import parlour.api.Status;
import parlour.api.Turn;
import parlour.tiletray.TileTray;

/**
 * Saves, share codes and daily deals replay a seed and moves. If a test here fails, they would
 * replay wrongly: either take the change back, or raise the rules version and record anew.
 */
class RecordedGamesTest {
  @Test
  void theRecordingsAreOfTodaysRules() {
    assertThat(new TileTray().info().rulesVersion()).isEqualTo(1);
  }

  /** Each line of the file is the hash of a layout's first deals with their proofs. */
  @Test
  void seedsGiveTheDealsThatTheyAlwaysGave() throws IOException {
    List<String> deals = new ArrayList<>();
    for (Setup setup : everyLayout()) {
      List<String> dealt = new ArrayList<>();
      for (int seed = 1; seed <= (setup.equals(SUMMIT) ? 30 : 3); seed++) {
        Table table = deal(setup, seed);
        dealt.add(written(table) + table.proof().moves(table));
      }
      deals.add(Modes.layoutName(setup) + " " + Integer.toHexString(dealt.hashCode()));
    }
    assertThat(deals).isEqualTo(recording("deals").lines().toList());
  }

  /** The file is what {@link Playthroughs} prints for two seeds on the jar of release 1.0.0. */
  @Test
  void releasedLayoutsArePlayedAndSavedAsTheyWereReleased() throws IOException {
    assertThat(new Playthroughs().digests(2))
        .isEqualToNormalizingNewlines(recording("release-1.0.0"));
  }

  @ParameterizedTest
  @CsvSource({"classic, 2110", "journey, 2040", "summit, 3740"})
  void aRecordedGameWithBothPropsEndsAsItDid(String mode, int score) throws IOException {
    long seed = 2026;
    Setup setup = Map.of("classic", CLASSIC, "journey", level(12), "summit", SUMMIT).get(mode);
    Table table = deal(setup, seed);
    int number = 0;
    for (String move : recording(mode).strip().split("\\s+", -1)) {
      Turn<Table> turn = Turn.unwatched(Dice.forMove(seed, number++));
      table = RULES.play(table, Move.parse(move), turn).state();
    }
    Standing standing = RULES.standing(table);
    assertThat(standing.status()).isEqualTo(Status.WON);
    assertThat(standing.score()).isEqualTo(score);
    assertThat(standing.stars()).isEqualTo(1);
  }

  private static String recording(String name) throws IOException {
    try (InputStream in =
        RecordedGamesTest.class.getResourceAsStream("recorded/" + name + ".txt")) {
      return new String(in.readAllBytes(), UTF_8);
    }
  }
}
