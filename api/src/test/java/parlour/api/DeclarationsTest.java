package parlour.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import java.time.Duration;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;

class DeclarationsTest {
  private static final LocalDate DAY = LocalDate.of(2027, 1, 1);
  private static final Mode CLASSIC =
      Mode.of("classic", Gesture.TAP).with(Option.range("size", 3, 8, 4));
  private static final Mode CAMPAIGN =
      Mode.of("campaign", Gesture.TAP).withLevels(5).with(Option.toggle("boosters", false));
  private static final GameInfo GAME = GameInfo.of("gems", 3, CLASSIC, CAMPAIGN);

  @Test
  void aGameThatDeclaresNothingHasTheFirstReleasesMeaning() {
    assertThat(GAME.featuredMode()).isEqualTo(CLASSIC);
    assertThat(GAME.daily(DAY)).isEmpty();
    assertThat(List.of(2, 3, 4)).filteredOn(GAME::playsRules).containsExactly(3);
    assertThat(CLASSIC.windowDefaults()).isEqualTo(CLASSIC.defaults());
    assertThat(new Counter("a", 1, Optional.empty(), OptionalLong.of(2), Optional.empty()).role())
        .isEqualTo(Counter.Role.GOAL);
  }

  @Test
  void earlierRulesAreARange() {
    assertThat(List.of(1, 2, 3, 4))
        .filteredOn(GAME.withOldestRules(2)::playsRules)
        .containsExactly(2, 3);
  }

  @Test
  void aDayHasTheLatestDailyThatHasBegun() {
    DailySetup first = DailySetup.from(DAY, CLASSIC.defaults());
    DailySetup second = DailySetup.from(DAY.plusDays(10), CAMPAIGN.defaults());
    GameInfo game = GAME.with(second).with(first);

    assertThat(game.daily(DAY.minusDays(1))).isEmpty();
    assertThat(game.daily(DAY.plusDays(9))).contains(first);
    assertThat(game.daily(DAY.plusDays(10))).contains(second);
  }

  @Test
  void aWindowDefaultLeavesTheDefaultAlone() {
    Mode mode = CAMPAIGN.withWindowDefault("boosters", true).withoutUndo();

    assertThat(mode.defaults().isOn("boosters")).isFalse();
    assertThat(mode.windowDefaults().options()).isEqualTo(Map.of("boosters", "true", "level", "1"));
    assertThat(mode).isNotEqualTo(CAMPAIGN.withoutUndo());
  }

  @Test
  void aTargetDoesNotUndoARole() {
    assertThat(Counter.of("a", 1).asDetail().withTarget(2).role()).isEqualTo(Counter.Role.DETAIL);
  }

  @Test
  void aLineRunsFromCentreToCentre() {
    Sprite line = Sprite.line("line", Box.UNIT, Box.UNIT.shift(3, 4), 0.2, Ink.series(9));

    assertThat(line.box().centreX()).isCloseTo(2, within(1e-9));
    assertThat(line.box().centreY()).isCloseTo(2.5, within(1e-9));
    assertThat(line.box().width()).isCloseTo(5.2, within(1e-9));
    assertThat(line.withDepth(2).rotation()).isCloseTo(53.13, within(0.01));
    assertThat(line.look()).isEqualTo(Look.line(Ink.SERIES_1));
  }

  @Test
  void aMistakeIsNamedWhereItIsDeclared() {
    Lesson lesson = Lesson.of("a", "", Move.TICK);
    Setup tooLarge = CLASSIC.defaults().with("size", 9);

    refuses("no mode blitz", () -> GAME.withFeatured("blitz"));
    refuses("from 1 to 3", () -> GAME.withOldestRules(4));
    refuses("size that can be 9", () -> GAME.with(DailySetup.from(DAY, tooLarge)));
    refuses(
        "size that can be 9", () -> GameInfo.of("a", 1, CLASSIC.with(lesson.withSetup(tooLarge))));
    refuses("boosters that can be yes", () -> CAMPAIGN.withWindowDefault("boosters", "yes"));
    refuses("its chapters hold 4", () -> CAMPAIGN.withChapters(Chapter.of("a", 4)));
    refuses("Two lessons", () -> CLASSIC.with(lesson).with(lesson));
    refuses("Gesture.TYPE", () -> CLASSIC.with(Keypad.of("1 2")));
    refuses("\"12\" is not a key", () -> Keypad.of("12 3"));
    refuses("must be in the bar", () -> Action.onResultCard("a").withAim());
    refuses("must be a digit", () -> Action.inBar("a", '?'));
    refuses("must not fall", () -> Standing.of(Status.WON, 0).withStarScores(2, 1));
    refuses("10 ms", () -> Standing.of(Status.WON, 0).withTickEvery(Duration.ZERO));
  }

  private static void refuses(String cause, ThrowingCallable declaration) {
    assertThatIllegalArgumentException().isThrownBy(declaration).withMessageContaining(cause);
  }
}
