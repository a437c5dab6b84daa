package parlour.host.play.records;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import parlour.api.DailySetup;
import parlour.api.Gesture;
import parlour.api.Mode;
import parlour.api.Setup;
import parlour.api.Status;
import parlour.host.base.event.Notices;
import parlour.host.base.profile.PendingWrites;
import parlour.host.base.profile.Profile;
import parlour.host.play.deal.Deal;

class GameResultsTest {
  private static final Mode MODE = Mode.of("solo", Gesture.TAP).withLevels(9);
  private static final LocalDate TODAY = LocalDate.of(2026, 3, 14);

  @Test
  void aLowerRecordCountsOnlyWhenWon() {
    GameResults gameResults =
        ledger(
            result(Status.WON, 30),
            result(Status.LOST, 2),
            result(Status.WON, 12),
            result(Status.PLAYING, 40));
    assertThat(gameResults.best(MODE).map(GameResult::value)).contains(40L);
    assertThat(gameResults.best(MODE.withLowerBetter()).map(GameResult::value)).contains(12L);
  }

  @Test
  void aGameLeftUnfinishedDoesNotEndAStreak() {
    Status[] statuses = {
      Status.WON, Status.WON, Status.WON, Status.LOST, Status.WON, Status.PLAYING, Status.WON
    };
    assertThat(
            new GameResults(Arrays.stream(statuses).map(status -> result(status, 0)).toList())
                .streak())
        .isEqualTo(new Streak(2, 3));
  }

  @Test
  void aDailyStreakWaitsForTodayButNotForYesterday() {
    GameResults gameResults = ledger(daily(7), daily(6), daily(5), daily(1), daily(2), daily(2));
    assertThat(gameResults.dailyStreak(TODAY)).isEqualTo(new Streak(2, 3));
    assertThat(gameResults.dailyStreak(TODAY.plusDays(1))).isEqualTo(new Streak(0, 3));
  }

  @Test
  void aWinOpensTheNextLevelOnly() {
    assertThat(ledger(result(Status.LOST, 0)).isOpen(MODE, 2)).isFalse();
    assertThat(ledger(result(Status.WON, 0)).isOpen(MODE, 2)).isTrue();
    assertThat(ledger(result(Status.WON, 0)).isOpen(MODE, 3)).isFalse();
  }

  @Test
  void aTornOrNewerLineCostsNoOtherRecord(@TempDir Path home) throws IOException {
    List<String> notices = new ArrayList<>();
    Notices board = new Notices();
    board.listen(notice -> notices.add(notice.message().toString()));
    Records records = new Records(new Profile(home, home), board, new PendingWrites(board));
    records.store(result(Status.WON, 1));
    Files.writeString(
        home.resolve("records/race.jsonl"),
        "\n{\"format\":3}\n{\"format\":1,\"id\":\"to",
        StandardOpenOption.APPEND);
    records.store(result(Status.LOST, 2));

    assertThat(records.of("race").results())
        .containsExactly(result(Status.WON, 1), result(Status.LOST, 2));
    assertThat(notices).singleElement().asString().contains("newer Parlour");
  }

  @Test
  void recordsAreFollowedAsOthersAppendToThemOrReplaceThem(@TempDir Path home) throws IOException {
    Notices board = new Notices();
    Records reader = new Records(new Profile(home, home), board, new PendingWrites(board));
    Records writer = new Records(new Profile(home, home), board, new PendingWrites(board));
    Path file = home.resolve("records/race.jsonl");
    IntStream.range(0, 300).forEach(value -> writer.store(result(Status.LOST, value)));
    assertThat(reader.of("race").results()).hasSize(300);

    String line = "\n" + ResultLines.write(result(Status.WON, 0));
    Files.writeString(file, line.substring(0, 40), StandardOpenOption.APPEND);
    assertThat(reader.of("race").wins()).isZero();
    Files.writeString(file, line.substring(40), StandardOpenOption.APPEND);

    assertThat(reader.of("race").results()).hasSize(300).first().isEqualTo(result(Status.WON, 0));
    assertThat(reader.find("race", "id0")).contains(result(Status.WON, 0));
    assertThat(reader.find("race", "id1")).contains(result(Status.LOST, 1));
    assertThat(reader.find("race", "id300")).isEmpty();
    Files.writeString(file, line);
    assertThat(reader.of("race").results()).containsExactly(result(Status.WON, 0));
  }

  @Test
  void aCampaignsRecordsComeInTheOrderOfItsLevels() {
    List<GameResult> results =
        Stream.of(9, 10, 2, 9)
            .map(
                level ->
                    new GameResult(
                        "",
                        new Deal(
                            "race",
                            MODE.defaults().with("level", level),
                            1,
                            Optional.empty(),
                            Optional.empty()),
                        Instant.EPOCH,
                        Status.WON,
                        true,
                        0,
                        0,
                        1,
                        Duration.ZERO,
                        false,
                        true))
            .toList();

    assertThat(new GameResults(results).setups(MODE))
        .extracting(Setup::level)
        .containsExactly(2, 9, 10);
  }

  @ParameterizedTest
  @CsvSource({
    "false, 9, BRONZE",
    "false, 10, SILVER",
    "false, 20, GOLD",
    "true, 21, BRONZE",
    "true, 20, SILVER",
    "true, 10, GOLD"
  })
  void aMedalGoesByTheResultsThatTheDailyDeclares(boolean lowerIsBetter, long value, Medal medal) {
    DailySetup daily = DailySetup.from(TODAY, MODE.defaults());

    assertThat(
            Medal.of(
                result(Status.WON, value),
                lowerIsBetter ? MODE.withLowerBetter() : MODE,
                Optional.of(lowerIsBetter ? daily.withMedals(20, 10) : daily.withMedals(10, 20))))
        .isEqualTo(medal);
  }

  private static GameResults ledger(GameResult... results) {
    return new GameResults(List.of(results));
  }

  private static GameResult result(Status status, long value) {
    return result(status, value, Optional.empty());
  }

  private static GameResult result(Status status, long value, Optional<LocalDate> day) {
    Deal deal = new Deal("race", MODE.defaults(), 1, Optional.empty(), day);
    return new GameResult(
        "id" + value, deal, Instant.EPOCH, status, false, value, 0, 1, Duration.ZERO, false, true);
  }

  private static GameResult daily(int daysAgo) {
    return result(Status.LOST, 0, Optional.of(TODAY.minusDays(daysAgo)));
  }
}
