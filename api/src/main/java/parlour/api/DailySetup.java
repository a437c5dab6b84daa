package parlour.api;

import java.time.LocalDate;
import java.util.List;

/**
 * What a game's daily deal is, from one day on. Everybody gets the same deal, and a win earns the
 * day with a medal, so choose something that has a goal and takes about five minutes.
 *
 * <pre>{@code
 * DailySetup.from(LocalDate.of(2027, 1, 1), classic.defaults().with("size", 6))
 *     .withMedals(2_000, 3_000)
 * }</pre>
 *
 * <p>Once released it must not change. To change the daily, add another with a later first day.
 *
 * @param firstDay the first day that it applies to
 * @param setups at least one; the days take them in turn, each day with a seed of its own
 * @param medals the {@linkplain Standing#result() results} that earn silver and gold; or none, and
 *     then two stars earn silver and three earn gold. Any other win earns bronze.
 */
public record DailySetup(LocalDate firstDay, List<Setup> setups, List<Long> medals) {
  public DailySetup {
    if (setups.isEmpty()) {
      throw new IllegalArgumentException("A daily needs at least one setup");
    }
    if (!medals.isEmpty() && medals.size() != 2) {
      throw new IllegalArgumentException("Medals need a result for silver and one for gold");
    }
    setups = List.copyOf(setups);
    medals = List.copyOf(medals);
  }

  /** A daily that is dealt with these setups in turn, and whose medals go by stars. */
  public static DailySetup from(LocalDate firstDay, Setup... setups) {
    return from(firstDay, List.of(setups));
  }

  /** A daily that is dealt with these setups in turn, and whose medals go by stars. */
  public static DailySetup from(LocalDate firstDay, List<Setup> setups) {
    return new DailySetup(firstDay, setups, List.of());
  }

  /** A copy whose medals go to results that are at least as good as these. */
  public DailySetup withMedals(long silver, long gold) {
    return new DailySetup(firstDay, setups, List.of(silver, gold));
  }
}
