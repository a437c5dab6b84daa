package parlour.host.window;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

@ExtendWith(WindowExtension.class)
class BoardInputIT {
  private static final String SUDOKU =
      "1234.6789 45678912. 7.9123456 2143658.7 365...214 89.2.4365 531642.78 .42978531 978.31642";

  @Test
  void digitsAreTypedAtTheCursorByTheKeypadAndByKeys(WindowRobot robot) {
    withGame(
        robot,
        "sudoku",
        List.of("--position", SUDOKU),
        () -> {
          robot.robot().clickOn(robot.place("row 1, column 5"));
          robot.click("#key-5");
          robot.place("5, row 1, column 5");

          robot.press(KeyCode.BACK_SPACE);
          robot.place("Empty, row 1, column 5");
          robot.press(KeyCode.SPACE);
          robot.press(KeyCode.NUMPAD5);
          robot.place("marked 5, row 1, column 5");

          robot.press(KeyCode.H);
          robot.reads("#status", "Full house");
        });
  }

  @Test
  void aQuickClockSaysThatItWaitsAlsoAfterTheFirstGame(WindowRobot robot) {
    withGame(
        robot,
        "snake",
        List.of("--seed", "1"),
        () -> {
          robot.reads("#status", "Steer with");
          robot.press(KeyCode.UP);
          robot.sees("#result");

          robot.play("snake", "--seed", "2");
          robot.reads("#status", "The game starts with your first move");
        });
  }

  @Test
  void strokesAreDrawnByEitherButtonAndByKeys(WindowRobot robot) {
    withGame(
        robot,
        "nonogram",
        List.of("--position", "###./..../.#.#"),
        () -> {
          robot
              .robot()
              .drag(robot.place("row 1, column 1"), MouseButton.PRIMARY)
              .dropTo(robot.place("row 1, column 3"));
          robot.place("Painted (across 3; down 1 1), row 1, column 2");
          robot
              .robot()
              .drag(robot.place("row 2, column 4"), MouseButton.SECONDARY)
              .dropTo(robot.place("row 2, column 2"));
          robot.place("Crossed out (across 0; down 1), row 2, column 3");

          robot.press(KeyCode.DOWN);
          robot.press(KeyCode.DOWN);
          robot.press(KeyCode.SHIFT, KeyCode.LEFT);
          robot.place("Painted (across 1 1; down 1), row 3, column 3");
        });
  }

  @Test
  void aLargeBoardZoomsByButtonsAndKeys(WindowRobot robot) {
    withGame(
        robot,
        "nonogram",
        List.of("--mode", "random", "--set", "size=25"),
        () -> {
          robot.place("row 13, column 13");
          double fitted = robot.onFxThread(() -> boardWidth(robot));
          robot.click("#zoom-in");
          robot.waitUntil("it is larger", () -> boardWidth(robot) > 1.3 * fitted);

          robot.press(KeyCode.HOME);
          robot.waitUntil("it fits again", () -> boardWidth(robot) < 1.05 * fitted);
        });
  }

  /** The width of the widest sprite, which is the ground. */
  private static double boardWidth(WindowRobot robot) {
    return robot.matches("#board").get(0).lookupAll(".image-view").stream()
        .mapToDouble(sprite -> sprite.getBoundsInParent().getWidth())
        .max()
        .orElseThrow();
  }

  private static void withGame(WindowRobot robot, String id, List<String> setup, Runnable test) {
    String jar = robot.product().folder().resolve("catalogue/" + id + ".jar").toString();
    assertThat(robot.product().run("install", jar)).isZero();
    try {
      robot.play(Stream.concat(Stream.of(id), setup.stream()).toArray(String[]::new));
      test.run();
    } finally {
      assertThat(robot.product().run("uninstall", id)).isZero();
    }
  }
}
