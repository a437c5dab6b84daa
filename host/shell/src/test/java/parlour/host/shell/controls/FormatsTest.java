package parlour.host.shell.controls;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.LocalDate;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import parlour.host.base.text.Language;
import parlour.host.base.text.Message;

class FormatsTest {
  @Test
  void numbersAreGroupedInThrees() {
    assertThat(Stream.of(0L, 999L, 1000L, -100L, -100_000L, Long.MIN_VALUE).map(Formats::number))
        .containsExactly("0", "999", "1,000", "-100", "-100,000", "-9,223,372,036,854,775,808");
  }

  @Test
  void aDateFollowsTheLanguageItIsShownIn() {
    Message date = Formats.date(LocalDate.of(2026, 3, 9));

    assertThat(date.in(Language.ENGLISH)).isEqualTo("Mar 9, 2026");
    assertThat(date.in(Language.CHINESE)).isEqualTo("2026年3月9日");
  }

  @Test
  void aSpanShowsItsLargestUnits() {
    assertThat(Stream.of(59L, 60L, 3_660L).map(Formats::duration).map(Message::toString))
        .containsExactly("59 s", "1 min", "1 h 1 min");
  }
}
