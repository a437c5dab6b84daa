package parlour.host.window;

import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

@ExtendWith(AtTheWindow.class)
class ReplayIT {
  @Test
  void aGameInTheRecordsCanBeWatchedSteppedAndPlayedOn(Player player) {
    player.play("2048", "--set", "size=3", "--position", "512 512 0/1024 0 0/0 0 0");
    // The board is there before its game, and takes no keys until the figures show.
    player.sees("Highest tile");
    player.press(KeyCode.LEFT);
    player.press(KeyCode.UP);
    player.sees("Keep going");
    player.press(KeyCode.CONTROL, KeyCode.L);

    player.click("#tab-records");
    player.sees("Assisted");
    Node latest = player.ask(() -> player.matches("#recent").get(0).lookup(".replay"));
    player.robot().interact(latest::requestFocus);
    player.press(KeyCode.ENTER);
    player.reads("#replay-step", "2 / 2");
    player.reads("#replay-score", "3,072");

    player.press(KeyCode.U);
    player.reads("#replay-score", "1,024");
    player.click("#play-on");
    player.sees("Highest tile");
    player.press(KeyCode.UP);
    player.sees("Keep going");
  }

  @Test
  void theRecordsOpenAtTheGameLastPlayed(Player player) {
    player.play("match3", "--mode", "classic");
    player.sees("Combo");
    player.press(KeyCode.CONTROL, KeyCode.R);
    player.sees("Blitz");
  }
}
