package parlour.host.app.released;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.MethodSource;
import parlour.host.app.released.Release.Played;
import parlour.host.app.released.Release.Seen;
import parlour.host.base.settings.Settings;
import parlour.host.play.Playthrough;
import parlour.host.play.Replay;
import parlour.host.play.deal.Deal;
import parlour.host.play.deal.Deals;
import parlour.host.play.deal.ShareCode;
import parlour.host.runtime.Game;
import parlour.host.shell.keys.KeyBindings;
import parlour.host.shell.preferences.WindowPreferences;

/** What a release stored opens, whole, today. */
@ParameterizedClass
@MethodSource("parlour.host.app.released.Release#all")
class ReleasedFormatsTest {
  private final Release release;
  private Opened profile;

  ReleasedFormatsTest(Release release) {
    this.release = release;
  }

  @BeforeEach
  void open(@TempDir Path copy) throws IOException {
    profile = new Opened(release.profileIn(copy), "today");
  }

  @AfterEach
  void nothingNeededANotice() {
    profile.close();
    assertThat(profile.notices).isEmpty();
  }

  @Test
  void everySaveResumesWithItsRedoAndAllItsUndo() throws IOException {
    for (Played played : release.meaning().games()) {
      try (Playthrough resumed = resume(played)) {
        assertThat(Seen.in(resumed.view())).as(played.replayName()).isEqualTo(played.saved());
        if (resumed.view().mode().offersUndo()) {
          assertThat(Seen.in(resumed.redo().view())).isEqualTo(played.redone());
          while (resumed.view().canUndo()) {
            resumed.undo();
          }
          assertThat(Seen.in(resumed.view())).isEqualTo(played.dealt());
        }
      }
    }
  }

  @Test
  void everyReplayRunsFromItsDealToItsEnd() throws IOException {
    for (Played played : release.meaning().games()) {
      try (Replay replay = profile.playthroughs.replay(release.replay(played), profile::game)) {
        assertThat(Seen.in(replay.view())).as(played.replayName()).isEqualTo(played.dealt());
        while (replay.next().isPresent()) {
          assertThat(replay.view().scene().sprites()).isNotEmpty();
        }
        assertThat(Seen.in(replay.view())).as(played.replayName()).isEqualTo(played.saved());
      }
    }
  }

  @Test
  void everyShareCodeAndDateDealsTheSameGame() throws IOException {
    for (Played played : release.meaning().games()) {
      Game game = profile.game(played.game());
      assertThat(opening(game, ShareCode.read(played.code()).dealIn(game)))
          .as(played.code())
          .isEqualTo(played.dealt());
      if (played.daily()) {
        assertThat(opening(game, Deals.daily(game, Release.DAY))).isEqualTo(played.dealt());
      }
    }
  }

  @Test
  void theDailiesWithAGoalStartOnTheLastDayOf2026() {
    LocalDate first = LocalDate.of(2026, 12, 31);
    for (String id : List.of("2048", "match3", "tiletray")) {
      Game game = profile.game(id);
      Deal eve = Deals.daily(game, first.minusDays(1));
      assertThat(eve.setup()).isEqualTo(Deals.daily(game, Release.DAY).setup());
      assertThat(eve.setup().mode()).isEqualTo("classic");
      assertThat(eve.mustWin()).isFalse();
      assertThat(Deals.daily(game, first).mustWin()).isTrue();
    }
  }

  @Test
  void theRecordsAreWhole() throws IOException {
    assertThat(profile.results())
        .isNotEmpty()
        .containsExactlyInAnyOrderElementsOf(release.meaning().records());
  }

  @Test
  void theSettingsAreWhole() {
    Settings settings = profile.settings;
    assertThat(settings.get(Settings.LANGUAGE)).isEqualTo("zh");
    assertThat(settings.get(WindowPreferences.SCALE)).isEqualTo(125);
    assertThat(settings.get(WindowPreferences.SPEED)).isEqualTo(150);
    assertThat(settings.get(WindowPreferences.VOLUME)).isEqualTo(40);
    assertThat(settings.get(WindowPreferences.MUTE)).isTrue();
    assertThat(settings.get(WindowPreferences.REDUCED_MOTION)).isTrue();
    assertThat(settings.get(WindowPreferences.FULL_SCREEN)).isTrue();
    assertThat(settings.get(KeyBindings.KEYS))
        .isEqualTo(Map.of("up", "Up, Z", "left", "Left, Q", "autoplay", ""));
  }

  private Playthrough resume(Played played) {
    Game game = profile.game(played.game());
    return played.daily()
        ? profile.playthroughs.daily(game, Release.DAY)
        : profile.playthroughs.resumeOrStart(game, Deals.mode(game, played.mode()));
  }

  private Seen opening(Game game, Deal deal) {
    try (Playthrough practice = profile.playthroughs.practise(game, deal)) {
      return Seen.in(practice.view());
    }
  }
}
