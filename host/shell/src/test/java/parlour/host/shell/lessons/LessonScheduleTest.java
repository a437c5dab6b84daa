package parlour.host.shell.lessons;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import parlour.api.Box;
import parlour.api.Gesture;
import parlour.api.Lesson;
import parlour.api.Look;
import parlour.api.Mode;
import parlour.api.Move;
import parlour.api.Scene;
import parlour.api.Sprite;
import parlour.host.base.event.Notices;
import parlour.host.base.profile.PendingWrites;
import parlour.host.base.profile.Profile;
import parlour.host.base.settings.Settings;

class LessonScheduleTest {
  private static final Look ICE = Look.art("ice");
  private static final Mode MODE =
      Mode.of("campaign", Gesture.TAP)
          .withLevels(9)
          .with(lesson("start").atStart())
          .with(lesson("third").atLevel(3))
          .with(lesson("ice").onSightOf(ICE))
          .with(lesson("rules-only"));
  private static final Scene PLAIN = scene(Look.piece(0));

  private Settings settings;
  private LessonSchedule schedule;

  @BeforeEach
  void openAnEmptyProfile(@TempDir Path home) {
    Notices notices = new Notices();
    settings = new Settings(new Profile(home, home), notices, new PendingWrites(notices));
    schedule = new LessonSchedule(settings);
  }

  @AfterEach
  void finishSaving() {
    settings.flush();
  }

  @Test
  void aLessonComesOnceForEachGame() {
    assertThat(due(1, PLAIN, true)).contains("start");
    schedule.markSeen("gems", MODE.lessons().get(0));
    assertThat(due(1, PLAIN, true)).isEmpty();
    assertThat(schedule.due("other", MODE, 1, PLAIN, true)).isPresent();
  }

  @Test
  void aLookBringsItsLessonUpFromAnyLayer() {
    assertThat(due(2, scene(Look.piece(1).with(ICE).with(Look.piece(2))), false)).contains("ice");
  }

  @Test
  void aSkippedLevelsLessonComesOnlyAsALevelOpens() {
    assertThat(due(7, PLAIN, true)).contains("third");
    assertThat(due(7, PLAIN, false)).isEmpty();
  }

  private Optional<String> due(int level, Scene scene, boolean dealt) {
    return schedule.due("gems", MODE, level, scene, dealt).map(Lesson::id);
  }

  private static Lesson lesson(String id) {
    return Lesson.of(id, "", Move.TICK);
  }

  private static Scene scene(Look look) {
    return new Scene(1, 1, List.of(Sprite.of("only", Box.UNIT, look)));
  }
}
