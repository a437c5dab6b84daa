package parlour.host.shell.daily;

import java.time.LocalDate;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * The day that the Daily screen shows: today, whenever that is asked, or a past day that was
 * picked.
 */
final class DaySelection {
  private final Supplier<LocalDate> today;
  private Optional<LocalDate> picked = Optional.empty();

  DaySelection(Supplier<LocalDate> today) {
    this.today = today;
  }

  LocalDate today() {
    return today.get();
  }

  LocalDate day() {
    return picked.orElseGet(today);
  }

  boolean isToday() {
    return picked.isEmpty();
  }

  /** Picks a day. Picking today, or a later one, follows the calendar from then on. */
  void pick(LocalDate day) {
    picked = Optional.of(day).filter(today()::isAfter);
  }
}
