package parlour.host.shell.daily;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.LocalDate;
import org.junit.jupiter.api.Test;

class DaySelectionTest {
  private LocalDate today = LocalDate.of(2027, 1, 31);
  private final DaySelection days = new DaySelection(() -> today);

  @Test
  void todayMovesOnAtMidnight() {
    days.pick(today);
    today = today.plusDays(1);
    assertThat(days.day()).isEqualTo("2027-02-01");
    assertThat(days.isToday()).isTrue();
  }

  @Test
  void aPastDayThatWasPickedStays() {
    days.pick(today.minusDays(1));
    today = today.plusDays(1);
    assertThat(days.day()).isEqualTo("2027-01-30");
    assertThat(days.isToday()).isFalse();
  }
}
