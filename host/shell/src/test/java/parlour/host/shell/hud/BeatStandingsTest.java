package parlour.host.shell.hud;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import parlour.api.Counter;
import parlour.api.Scene;
import parlour.api.Standing;
import parlour.api.Status;
import parlour.host.runtime.Beat;

class BeatStandingsTest {
  private static final Scene SCENE = new Scene(1, 1, List.of());
  private static final Beat BARE = new Beat("clear", SCENE);

  @Test
  void aGamesOwnStandingsAreShownAndTheLastBeatHasThePositions() {
    Beat own = new Beat("clear", SCENE, Optional.of(standing(70, 9)));
    assertThat(shown(List.of(own, BARE), standing(0, 10), standing(100, 0)))
        .containsExactly("70/9", "100/0");
  }

  @Test
  void withoutThemTheScoreRisesEvenlyAndWhatFallsFallsAtOnce() {
    assertThat(shown(List.of(BARE, BARE, BARE), standing(0, 10), standing(100, 9)))
        .containsExactly("0/9", "50/9", "100/9");
    assertThat(shown(List.of(BARE, BARE), standing(0, 10), standing(100, 9)))
        .containsExactly("100/9", "100/9");
  }

  @Test
  void aClockDoesNotWaitForACascade() {
    Standing shown =
        Standing.of(Status.PLAYING, 5).withCounters(Counter.of("left", 30).inSeconds());
    Standing latest =
        Standing.of(Status.PLAYING, 90).withCounters(Counter.of("left", 28).inSeconds());
    assertThat(figures(BeatStandings.withClocksOf(latest, shown))).isEqualTo("5/28");
  }

  @Test
  void theBarOfStarsFillsAThirdForEachStar() {
    List<Long> scores = List.of(100L, 300L, 700L);
    assertThat(Stream.of(-5L, 50L, 100L, 500L, 9_000L).map(score -> StarBar.reached(score, scores)))
        .containsExactly(0.0, 0.5, 1.0, 2.5, 3.0);
    assertThat(StarBar.reached(0, List.of(0L, 0L))).isEqualTo(2);
  }

  private static List<String> shown(List<Beat> beats, Standing before, Standing after) {
    return BeatStandings.fill(beats, before, after).stream()
        .map(beat -> figures(beat.standing().orElseThrow()))
        .toList();
  }

  private static String figures(Standing standing) {
    return standing.score() + "/" + standing.counters().get(0).value();
  }

  private static Standing standing(long score, long movesLeft) {
    return Standing.of(Status.PLAYING, score).withCounters(Counter.of("left", movesLeft));
  }
}
