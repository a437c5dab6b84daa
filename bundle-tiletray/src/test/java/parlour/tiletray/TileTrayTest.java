package parlour.tiletray;

import static org.assertj.core.api.Assertions.assertThat;
import static parlour.tiletray.Game.RULES;
import static parlour.tiletray.Game.deal;
import static parlour.tiletray.Game.level;
import static parlour.tiletray.Game.play;
import static parlour.tiletray.Game.position;

import java.time.LocalDate;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import parlour.api.ActionState;
import parlour.api.GameInfo;
import parlour.api.Lesson;
import parlour.api.Standing;
import parlour.api.Status;
import parlour.api.Text;
import parlour.tiletray.engine.Special;

class TileTrayTest {
  private final GameInfo info = new TileTray().info();

  @Test
  void theWindowOpensTheJourneyAndCommandsStillOpenClassic() {
    assertThat(info.featured()).isEqualTo("journey");
    assertThat(info.modes().get(0).id()).isEqualTo("classic");
  }

  @Test
  void everyLessonPlaysWithoutLosing() {
    for (Lesson lesson : info.featuredMode().lessons()) {
      assertThat(play(position(lesson.position()), lesson.moves()).status())
          .as(lesson.id())
          .isEqualTo(Status.PLAYING);
    }
  }

  @Test
  void eachSpecialTileIsTaughtAloneAndTheFinaleHasThemAll() {
    assertThat(IntStream.rangeClosed(1, 30).mapToObj(TileTrayTest::specials))
        .allMatch(List::isEmpty);
    assertThat(specials(31)).containsExactly(Special.Type.FROZEN);
    assertThat(specials(36)).containsExactly(Special.Type.FACE_DOWN);
    assertThat(specials(41)).containsExactly(Special.Type.LOCKED, Special.Type.KEY);
    assertThat(specials(50)).containsExactly(Special.Type.values());
  }

  @Test
  void theDailyIsAboutAHundredTilesAndLeavesEarlierDaysAlone() {
    assertThat(info.daily(LocalDate.of(2026, 12, 30))).isEmpty();
    assertThat(info.daily(LocalDate.of(2026, 12, 31)).orElseThrow().setups())
        .allSatisfy(setup -> assertThat(deal(setup, 1).board().tiles()).hasSizeBetween(80, 120));
  }

  @Test
  void aLossSaysHowManyTilesWereLeft() {
    Standing lost =
        RULES.standing(position("A@0,0,0 B@2,0,0 C@4,0,0 D@0,2,0 D@2,2,0 | A A B B C C D"));

    assertThat(lost.reason()).contains(Text.of("lost.full", 5));
  }

  @Test
  void aPropThatIsUsedShowsOnItsButtonAndOnTheStarBar() {
    Standing standing = RULES.standing(play(deal(level(1), 1), "use:shuffle"));

    assertThat(standing.actions())
        .containsExactly(ActionState.count("set-aside", 1), ActionState.count("shuffle", 0));
    assertThat(standing.starScores()).hasSize(2);
  }

  private static List<Special.Type> specials(int level) {
    return deal(level(level).with("proven", false), 1).board().specialTiles().stream()
        .map(Special::type)
        .distinct()
        .sorted()
        .toList();
  }
}
