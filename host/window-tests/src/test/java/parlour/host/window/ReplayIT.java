package parlour.host.window;

import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

@ExtendWith(WindowExtension.class)
class ReplayIT {
  @Test
  void aGameInTheRecordsCanBeWatchedSteppedAndPlayedOn(WindowRobot robot) {
    robot.play("2048", "--set", "size=3", "--position", "512 512 0/1024 0 0/0 0 0");
    // The board is there before its game, and takes no keys until the counters show.
    robot.sees("Highest tile");
    robot.press(KeyCode.LEFT);
    robot.press(KeyCode.UP);
    robot.sees("Keep going");
    robot.press(KeyCode.CONTROL, KeyCode.L);

    robot.click("#tab-records");
    robot.sees("Assisted");
    Node latest = robot.onFxThread(() -> robot.matches("#recent").get(0).lookup(".replay"));
    robot.robot().interact(latest::requestFocus);
    robot.press(KeyCode.ENTER);
    robot.reads("#replay-step", "2 / 2");
    robot.reads("#replay-score", "3,072");

    robot.press(KeyCode.U);
    robot.reads("#replay-score", "1,024");
    robot.click("#play-on");
    robot.sees("Highest tile");
    robot.press(KeyCode.UP);
    robot.sees("Keep going");
  }

  @Test
  void theRecordsOpenAtTheGameLastPlayed(WindowRobot robot) {
    robot.play("match3", "--mode", "classic");
    robot.sees("Best combo");
    robot.press(KeyCode.CONTROL, KeyCode.R);
    robot.sees("Blitz");
  }
}
