package parlour.host.play.records;

import java.time.Duration;
import java.time.LocalDate;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import parlour.api.Mode;
import parlour.api.Setup;

/**
 * Some results of one game, and what they add up to. Narrow it, then ask:
 *
 * <pre>{@code
 * records.of(game.id()).in(setup).best(mode)
 * }</pre>
 *
 * @param results oldest first
 */
public record GameResults(List<GameResult> results) {
  public GameResults {
    results = List.copyOf(results);
  }

  /** Those in one mode. */
  public GameResults in(Mode mode) {
    return where(result -> result.deal().setup().mode().equals(mode.id()));
  }

  /** Those with this mode and these options. */
  public GameResults in(Setup setup) {
    return where(result -> result.deal().setup().equals(setup));
  }

  /** Those on one level of a mode, whatever its other options. */
  public GameResults onLevel(Mode mode, int level) {
    String number = Integer.toString(level);
    return in(mode).where(result -> number.equals(result.deal().setup().options().get(Mode.LEVEL)));
  }

  /** Those of the daily deal of a date. */
  public GameResults onDay(LocalDate date) {
    return where(result -> result.deal().daily().equals(Optional.of(date)));
  }

  /** Those that pass a test. */
  public GameResults where(Predicate<GameResult> test) {
    return new GameResults(results.stream().filter(test).toList());
  }

  /** The setups that were played, the latest first. */
  public List<Setup> setups() {
    return results.stream()
        .sorted(Comparator.comparing(GameResult::started).reversed())
        .map(result -> result.deal().setup())
        .distinct()
        .toList();
  }

  /** The results in a mode that can set a record, best first. A typed position sets none. */
  public List<GameResult> ranked(Mode mode) {
    Comparator<GameResult> rising = Comparator.comparingLong(GameResult::value);
    return in(mode).results.stream()
        .filter(result -> result.deal().position().isEmpty())
        .filter(result -> result.isWon() || !mode.isLowerBetter())
        .sorted(mode.isLowerBetter() ? rising : rising.reversed())
        .toList();
  }

  /** The record in a mode. */
  public Optional<GameResult> best(Mode mode) {
    return ranked(mode).stream().findFirst();
  }

  /** How many were won. */
  public int wins() {
    return where(GameResult::isWon).results.size();
  }

  /** The most stars that any earned. */
  public int stars() {
    return results.stream().mapToInt(GameResult::stars).max().orElse(0);
  }

  /** The time spent on them all. */
  public Duration time() {
    return results.stream().map(GameResult::time).reduce(Duration.ZERO, Duration::plus);
  }

  /** The run of wins. A game left unfinished neither adds to it nor ends it. */
  public Streak streak() {
    Streak streak = Streak.NONE;
    for (GameResult result : where(GameResult::isFinished).results) {
      streak = streak.then(result.isWon());
    }
    return streak;
  }

  /** The run of days whose daily deal was played to an end. Today's may still be to come. */
  public Streak dailyStreak(LocalDate today) {
    List<LocalDate> days =
        where(GameResult::isFinished).results.stream()
            .flatMap(result -> result.deal().daily().stream())
            .filter(day -> !day.isAfter(today))
            .distinct()
            .sorted()
            .toList();
    Streak streak = Streak.NONE;
    LocalDate expected = LocalDate.MIN;
    for (LocalDate day : days) {
      streak = (day.equals(expected) ? streak : streak.then(false)).then(true);
      expected = day.plusDays(1);
    }
    return expected.isBefore(today) ? streak.then(false) : streak;
  }

  /** Whether the picker offers a level: the first, one already played, or the one after a win. */
  public boolean isOpen(Mode mode, int level) {
    return level == 1
        || !onLevel(mode, level).results.isEmpty()
        || onLevel(mode, level - 1).wins() > 0;
  }
}
