package parlour.tiletray.advisor;

import static org.assertj.core.api.Assertions.assertThat;
import static parlour.tiletray.Game.CLASSIC;
import static parlour.tiletray.Game.SUMMIT;
import static parlour.tiletray.Game.deal;
import static parlour.tiletray.Game.journey;
import static parlour.tiletray.Game.play;

import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import parlour.api.Setup;
import parlour.api.Status;
import parlour.tiletray.engine.Table;

/**
 * Measures how fair each layout is. It takes minutes, so it runs only when asked for by name, with
 * {@code -Dtest=WinRates}.
 */
class WinRates {
  private static final int GAMES = 1_000;

  @Test
  void theJourneyGetsHarderUntilItTeachesSomethingNew() {
    List<Double> rates =
        journey().stream().map(level -> report("" + level.level(), level)).toList();
    report("classic", CLASSIC);
    report("summit", SUMMIT);
    assertThat(rates.subList(0, 30)).isSortedAccordingTo(Collections.reverseOrder());
    for (int first = 30; first < rates.size(); first += 5) {
      assertThat(rates.get(first)).isGreaterThan(rates.get(first + 4) + 25);
    }
  }

  /** Prints and returns the greedy player's share of wins, in percent, over seeds 1 to 1,000. */
  private static double report(String name, Setup setup) {
    long wins = LongStream.rangeClosed(1, GAMES).filter(seed -> wins(deal(setup, seed))).count();
    double rate = 100.0 * wins / GAMES;
    System.out.printf(Locale.ROOT, "%-8s %5.1f%%%n", name, rate);
    return rate;
  }

  private static boolean wins(Table start) {
    Table table = start;
    while (table.status() == Status.PLAYING) {
      table = play(table, GreedyPlayer.pick(table), 0);
    }
    return table.status() == Status.WON;
  }
}
