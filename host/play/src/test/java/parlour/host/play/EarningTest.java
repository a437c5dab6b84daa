package parlour.host.play;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Consumer;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import parlour.api.GameInfo;
import parlour.api.Gesture;
import parlour.api.Mode;
import parlour.api.Move;
import parlour.api.Pack;
import parlour.api.Setup;
import parlour.host.play.deal.Deal;
import parlour.host.play.deal.DealRequest;
import parlour.host.play.deal.Deals;
import parlour.host.play.deal.ShareCode;
import parlour.host.play.race.Race;
import parlour.host.play.race.Relay;
import parlour.host.play.records.DailyShare;
import parlour.host.play.records.GameResult;
import parlour.host.play.records.GameResults;
import parlour.host.play.records.LevelProgress;
import parlour.host.play.records.Medal;
import parlour.host.runtime.Game;

class EarningTest {
  private static final Mode CAMPAIGN = Relay.CAMPAIGN;
  private static final LocalDate DAY = Relay.FIRST_DAILY;

  @TempDir Path home;
  private final Game relay = new Relay().load("first");
  private Run run;

  @BeforeEach
  void start() {
    run = new Run(home);
  }

  @Test
  void aWinEarnsStarsABestAndTheNextLevelWithEitherValueOfTheWindowsOption() {
    play(CAMPAIGN.defaults(), game -> game.play(Race.ROLL, false));
    play(CAMPAIGN.windowDefaults().with("level", 2), game -> game.play(Race.ROLL, false));

    LevelProgress progress = results().progress(CAMPAIGN);
    assertThat(List.of(progress.next(), progress.levelsWon(), progress.totalStars()))
        .containsExactly(3, 2, 4);
    assertThat(List.of(1, 2, 3, 4)).filteredOn(progress::isOpen).containsExactly(1, 2, 3);
    assertThat(results().sharingRecordsWith(CAMPAIGN, CAMPAIGN.windowDefaults()).best(CAMPAIGN))
        .isEqualTo(progress.best(1))
        .isPresent();
  }

  @Test
  void theWindowsOptionIsOnUnlessTheRequestSetsItOrNamesAnExactGame() {
    DealRequest off =
        new DealRequest(
            Optional.empty(), Map.of("Wind", "off"), OptionalLong.empty(), Optional.empty());

    assertThat(
            List.of(
                DealRequest.DEFAULT,
                off,
                DealRequest.DEFAULT.withSeed(7),
                DealRequest.DEFAULT.withPosition("0")))
        .map(
            request ->
                Deals.validate(relay, request.withWindowDefaults(CAMPAIGN)).setup().isOn("wind"))
        .containsExactly(true, false, false, false);
  }

  @Test
  void autoplayATypedPositionAndAnotherPlayersMovesEarnNothing() {
    Path file = home.resolve("theirs.parlour");
    try (Playthrough theirs =
        run.playthroughs.practise(relay, deal(CAMPAIGN.defaults().with("goal", 7)))) {
      Run.roll(theirs, 1);
      theirs.export(file);
    }
    play(CAMPAIGN.defaults(), game -> game.playForPlayer(Race.ROLL, false));
    try (Playthrough typed =
        run.playthroughs.start(
            relay, Deals.validate(relay, DealRequest.DEFAULT.withPosition("0")))) {
      assertThat(Run.roll(typed, 1).earns()).isFalse();
    }
    Replay replay = run.playthroughs.replay(file, id -> relay);
    replay.seek(1);
    try (Playthrough branch = replay.playOn()) {
      while (branch.view().isPlaying()) {
        Run.roll(branch, 1);
      }
    }

    LevelProgress progress = results().progress(CAMPAIGN);
    assertThat(results().results()).hasSize(3).allMatch(GameResult::isWon);
    assertThat(progress.totalStars()).isZero();
    assertThat(progress.best(1)).isEmpty();
    assertThat(progress.isOpen(2)).isFalse();
    assertThat(results().streak().longest()).isZero();
  }

  @Test
  void whatWasEarnedBeforeAutoplayStaysAndNothingIsAddedEvenAfterARestart() {
    Playthrough game = run.playthroughs.start(relay, deal(CAMPAIGN.defaults().with("goal", 30)));
    long own = Run.roll(game, 2).standing().score();
    game.playForPlayer(Race.ROLL, false);
    game.close();

    try (Playthrough resumed = new Run(home).playthroughs.resume(relay)) {
      while (resumed.view().isPlaying()) {
        Run.roll(resumed, 1);
      }
    }

    assertThat(results().best(CAMPAIGN).map(GameResult::value)).contains(own);
    assertThat(results().progress(CAMPAIGN).isWon(1)).isFalse();
  }

  @Test
  void aRefusedMoveOfAutoplayCostsNothing() {
    Playthrough game = run.playthroughs.start(relay, deal(CAMPAIGN.defaults()));

    assertThatThrownBy(() -> game.playForPlayer(Race.ILLEGAL, false)).hasMessageContaining("can't");

    assertThat(Run.roll(game, 1).earns()).isTrue();
  }

  @Test
  void aDeclaredDailyNeedsAWinAndEarlierDaysStayAsTheyWere() {
    LocalDate eve = DAY.minusDays(1);
    daily(eve, Race.JUMP);
    daily(DAY, Race.JUMP);
    assertThat(results().earnedDays()).containsExactly(eve);
    assertThat(DailyShare.text(relay, DAY, results())).isEmpty();
    assertThat(results().progress(CAMPAIGN).isOpen(5)).isFalse();

    try (Playthrough again = run.playthroughs.start(relay, Deals.daily(relay, DAY))) {
      Run.roll(again, 1);
    }

    assertThat(results().dailyStreak(DAY).current()).isEqualTo(2);
    assertThat(results().progress(CAMPAIGN).totalStars()).isZero();
    assertThat(results().progress(CAMPAIGN).isOpen(6)).isFalse();
    assertThat(results().medal(relay.info(), DAY)).contains(Medal.SILVER);
    assertThat(results().medal(relay.info(), eve)).isEmpty();
    assertThat(DailyShare.text(relay, DAY, results()).orElseThrow().toString())
        .matches(
            "Parlour daily 2027-01-01 · Race · Silver · 1 move in \\d+:\\d\\d · 2 days in a row");
  }

  @Test
  void theDaysTakeTheSetupsInTurn() {
    assertThat(Deals.daily(relay, DAY).setup().level()).isEqualTo(5);
    assertThat(Deals.daily(relay, DAY.plusDays(1)).setup()).isEqualTo(Relay.PUZZLE.defaults());
    assertThat(Deals.daily(relay, DAY.plusDays(2)).seed())
        .isNotEqualTo(Deals.daily(relay, DAY).seed());
  }

  @Test
  void aDailyThatWasBegunBeforeTheGameDeclaredOneGoesOnAndIsEarnedByFinishing() {
    Game older =
        new Race() {
          @Override
          public GameInfo info() {
            return GameInfo.of("race", 1, Relay.PUZZLE);
          }
        }.load("older");
    run.playthroughs.daily(older, DAY).close();
    assertThat(run.playthroughs.dailyDeal(relay, DAY)).isEqualTo(Deals.daily(older, DAY));
    assertThat(run.playthroughs.dailyDeal(relay, DAY.plusDays(2)))
        .isEqualTo(Deals.daily(relay, DAY.plusDays(2)));

    daily(DAY, Race.JUMP);

    assertThat(results().onDay(DAY).results())
        .singleElement()
        .matches(result -> result.deal().setup().mode().equals("puzzle"));
    assertThat(results().isEarned(DAY)).isTrue();
  }

  @Test
  void aBegunDailyGetsTheDefaultsOfOptionsThatItsModeHasGained() {
    Game older =
        new Race() {
          @Override
          public GameInfo info() {
            return GameInfo.of(
                "race", 1, Mode.of("campaign", Gesture.SLIDE).with(Relay.PUZZLE.options().get(0)));
          }
        }.load("older");
    run.playthroughs.daily(older, DAY).close();

    assertThat(run.playthroughs.dailyDeal(relay, DAY).setup()).isEqualTo(CAMPAIGN.defaults());
  }

  @Test
  void recordsFollowAPacksLevelAndLeaveTheGamesOwnAlone() {
    Pack pack = relay.runtime().readPack("500\n1\nsoon");
    Pack reordered = relay.runtime().readPack("1\n500");
    DealRequest second =
        new DealRequest(
            Optional.empty(), Map.of("Level", "2"), OptionalLong.empty(), Optional.empty());

    try (Playthrough game =
        run.playthroughs.start(relay, Deals.validate(relay, second, "mine", pack))) {
      assertThat(ShareCode.write(relay, game.view().deal())).isEmpty();
      Run.roll(game, 1);
    }

    assertThat(List.of(1, 2, 3))
        .filteredOn(results().progress(CAMPAIGN, pack)::isWon)
        .containsExactly(2);
    assertThat(List.of(1, 2))
        .filteredOn(results().progress(CAMPAIGN, reordered)::isWon)
        .containsExactly(1);
    assertThat(results().progress(CAMPAIGN, pack).isOpen(3)).isTrue();
    assertThat(results().progress(CAMPAIGN).levelsWon()).isZero();
    assertThat(results().setups(CAMPAIGN)).isEmpty();
  }

  private void daily(LocalDate date, Move move) {
    try (Playthrough game = run.playthroughs.daily(relay, date)) {
      game.play(move, false);
    }
  }

  private void play(Setup setup, Consumer<Playthrough> moves) {
    try (Playthrough game = run.playthroughs.start(relay, deal(setup))) {
      moves.accept(game);
    }
  }

  private Deal deal(Setup setup) {
    return Deals.validate(relay, DealRequest.of(setup).withSeed(7));
  }

  private GameResults results() {
    return new Run(home).records.of("race");
  }
}
