package parlour.host.play.records;

import java.util.List;
import java.util.Optional;
import java.util.function.LongPredicate;
import parlour.api.DailySetup;
import parlour.api.Mode;

/** How well a daily was won. */
public enum Medal {
  BRONZE,
  SILVER,
  GOLD;

  /** The medal of a win: by the results that its daily declares, or else by its stars. */
  static Medal of(GameResult win, Mode mode, Optional<DailySetup> daily) {
    List<Long> needed = daily.map(DailySetup::medals).orElse(List.of());
    if (needed.isEmpty()) {
      return win.stars() >= 3 ? GOLD : win.stars() == 2 ? SILVER : BRONZE;
    }
    long value = win.valuedFor(mode).value();
    LongPredicate reaches = result -> mode.isLowerBetter() ? value <= result : value >= result;
    return reaches.test(needed.get(1)) ? GOLD : reaches.test(needed.get(0)) ? SILVER : BRONZE;
  }
}
