package parlour.host.play.records;

import java.time.Duration;
import java.time.LocalDate;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import parlour.api.GameInfo;
import parlour.api.Mode;
import parlour.api.Pack;
import parlour.api.Setup;
import parlour.host.play.deal.Deal;
import parlour.host.play.deal.DealtLevel;
import parlour.host.play.deal.Setups;

/**
 * Some results of one game, and what they add up to. Narrow it, then ask:
 *
 * <pre>{@code
 * records.of(game.id()).sharingRecordsWith(mode, setup).best(mode)
 * }</pre>
 *
 * @param results oldest first
 */
public record GameResults(List<GameResult> results) {
  static final GameResults NONE = new GameResults(List.of());

  private static final Comparator<String> NUMERICALLY =
      Comparator.comparingInt(String::length).thenComparing(Comparator.naturalOrder());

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

  /** Those that compete with a setup, whichever way the window's own options were set. */
  public GameResults sharingRecordsWith(Mode mode, Setup setup) {
    Setup wanted = Setups.forRecords(mode, setup);
    Map<Setup, Boolean> matches = new HashMap<>();
    return own(mode)
        .where(
            result ->
                matches.computeIfAbsent(
                    result.deal().setup(), each -> Setups.forRecords(mode, each).equals(wanted)));
  }

  /** Those that compete with a deal: on the same level of any pack, or else by its setup. */
  public GameResults sharingRecordsWith(Mode mode, Deal deal) {
    return deal.packLevel().isEmpty()
        ? sharingRecordsWith(mode, deal.setup())
        : in(mode).where(result -> packText(result.deal()).equals(packText(deal)));
  }

  /** Those that are of no pack. */
  public GameResults withoutPacks() {
    return where(result -> result.deal().packLevel().isEmpty());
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

  /**
   * One setup for each set of records in a mode, as the window would deal it: in the order of the
   * levels, and otherwise the latest first.
   */
  public List<Setup> setups(Mode mode) {
    return own(mode).setups().stream()
        .map(setup -> Setups.forRecords(mode, setup))
        .distinct()
        .sorted(Comparator.comparing(setup -> mode.levels() == 0 ? "" : level(setup), NUMERICALLY))
        .toList();
  }

  /** The progress through a mode's own levels. A daily that borrows a level adds nothing to it. */
  public LevelProgress progress(Mode mode) {
    List<String> numbers =
        IntStream.rangeClosed(1, mode.levels()).mapToObj(Integer::toString).toList();
    return new LevelProgress(
        mode,
        own(mode)
            .where(result -> !result.deal().mustWin())
            .grouped(numbers, deal -> level(deal.setup())),
        false,
        level -> true);
  }

  /** The progress through a pack. It follows each level's text, wherever that has moved. */
  public LevelProgress progress(Mode mode, Pack pack) {
    List<Optional<String>> texts =
        pack.levels().stream().map(level -> Optional.of(level.text())).toList();
    return new LevelProgress(
        mode,
        in(mode).grouped(texts, GameResults::packText),
        true,
        level -> pack.levels().get(level - 1).problem().isEmpty());
  }

  /**
   * The results in a mode that can set a record, best first. Autoplay and typed positions set none.
   */
  public List<GameResult> ranked(Mode mode) {
    Comparator<GameResult> rising = Comparator.comparingLong(GameResult::value);
    return in(mode).results.stream()
        .filter(result -> result.earns() && result.deal().position().isEmpty())
        .map(result -> result.valuedFor(mode))
        .filter(result -> result.isWon() || !mode.isLowerBetter())
        .sorted(mode.isLowerBetter() ? rising : rising.reversed())
        .toList();
  }

  /** The record in a mode. */
  public Optional<GameResult> best(Mode mode) {
    return ranked(mode).stream().findFirst();
  }

  /** How many the player won. */
  public int wins() {
    return where(result -> result.earns() && result.isWon()).results.size();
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
    for (GameResult result : where(each -> each.earns() && each.isFinished()).results) {
      streak = streak.then(result.isWon());
    }
    return streak;
  }

  /** The days whose daily was won, or played to an end where it did not ask for a win. */
  public Set<LocalDate> earnedDays() {
    return results.stream()
        .filter(
            result ->
                result.earns() && (result.deal().mustWin() ? result.isWon() : result.isFinished()))
        .flatMap(result -> result.deal().daily().stream())
        .collect(Collectors.toUnmodifiableSet());
  }

  /** Whether a day is {@linkplain #earnedDays earned}. */
  public boolean isEarned(LocalDate date) {
    return !onDay(date).earnedDays().isEmpty();
  }

  /** The best medal that a day's daily was won with. */
  public Optional<Medal> medal(GameInfo game, LocalDate date) {
    return onDay(date).results.stream()
        .filter(result -> result.earns() && result.isWon())
        .flatMap(
            win ->
                game
                    .mode(win.deal().setup().mode())
                    .map(
                        mode ->
                            Medal.of(
                                win, mode, game.daily(date).filter(daily -> win.deal().mustWin())))
                    .stream())
        .max(Comparator.naturalOrder());
  }

  /** The run of earned days. Today's may still be to come. */
  public Streak dailyStreak(LocalDate today) {
    List<LocalDate> days =
        earnedDays().stream().filter(day -> !day.isAfter(today)).sorted().toList();
    Streak streak = Streak.NONE;
    LocalDate expected = LocalDate.MIN;
    for (LocalDate day : days) {
      streak = (day.equals(expected) ? streak : streak.then(false)).then(true);
      expected = day.plusDays(1);
    }
    return expected.isBefore(today) ? streak.then(false) : streak;
  }

  /** Whether the map offers a level. */
  public boolean isOpen(Mode mode, int level) {
    return progress(mode).isOpen(level);
  }

  /** Those in a mode that are of no pack. */
  private GameResults own(Mode mode) {
    return in(mode).withoutPacks();
  }

  /** The results for each of these keys, in one pass. */
  private <K> List<GameResults> grouped(List<K> keys, Function<Deal, K> keyOf) {
    Map<K, List<GameResult>> byKey =
        results.stream().collect(Collectors.groupingBy(result -> keyOf.apply(result.deal())));
    return keys.stream().map(key -> new GameResults(byKey.getOrDefault(key, List.of()))).toList();
  }

  private static String level(Setup setup) {
    return setup.options().getOrDefault(Mode.LEVEL, "");
  }

  private static Optional<String> packText(Deal deal) {
    return deal.packLevel().map(DealtLevel::text);
  }
}
