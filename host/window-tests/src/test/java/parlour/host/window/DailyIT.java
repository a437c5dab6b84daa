package parlour.host.window;

import static org.assertj.core.api.Assertions.assertThat;

import javafx.scene.input.Clipboard;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

@ExtendWith(WindowExtension.class)
class DailyIT {
  @Test
  void onePageShowsEveryGameAndAFinishedDailyEarnsItsDay(WindowRobot player) {
    player.click("#tab-daily");
    player.reads("#days-earned", "0 of 3");
    player.sees("#daily-card-2048");
    player.sees("#daily-card-match3");

    player.click("#play-daily-tiletray");
    player.reads("#mode-name", "Daily");
    player.followHints();
    player.chooseOnResult("#share-daily");
    assertThat(player.onFxThread(() -> Clipboard.getSystemClipboard().getString()))
        .contains("Tile Tray");
    player.click("#all-dailies");
    player.reads("#days-earned", "1 of 3");
    player.reads("#streak-tiletray", "1");
  }

  @Test
  void pastDaysAndAGamesCalendarAreAClickAway(WindowRobot player) {
    player.click("#tab-daily");
    player.click("#earlier-day");
    player.sees("A past day can still be played");
    player.click("#streak-2048");
    player.sees("Longest run");
    player.press(KeyCode.ESCAPE);
    player.click("#today");
    player.reads("#daily-title", "Today");
  }
}
