package parlour.host.window;

import static javafx.scene.input.KeyCode.ENTER;
import static javafx.scene.input.KeyCode.ESCAPE;
import static javafx.scene.input.KeyCode.LEFT;
import static org.assertj.core.api.Assertions.assertThat;

import javafx.application.Platform;
import javafx.css.PseudoClass;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

@ExtendWith(WindowExtension.class)
class PlayScreenIT {
  private static final String ONE_SWAP = "abac/cabd/bdca/acdb";

  @Test
  void slidesComeFromKeysAndSwipesAndAButtonDoesNotKeepTheKeys(WindowRobot robot) {
    open(robot, "2048", "--position", "0 0 64 64/0 0 0 0/0 0 0 0/0 0 0 0");
    robot.press(KeyCode.UP);
    robot.sees("#status");
    robot.press(LEFT);
    hears(robot, "Slide left. Score 128");

    robot.click("#undo");
    hears(robot, "At move 0. Score 0");
    robot.waitUntil("the board has the focus", robot.sees("#board")::isFocused);
    robot.press(KeyCode.D);
    hears(robot, "Slide right. Score 128");

    robot.press(KeyCode.U);
    hears(robot, "At move 0");
    Point2D middle = robot.onFxThread(() -> WindowRobot.middleOf(robot.matches("#board").get(0)));
    drag(robot, middle, middle.add(5, 80));
    hears(robot, "Slide down. Score 0");
  }

  @Test
  void piecesSwapByClicksByADragAndByKeys(WindowRobot robot) {
    open(robot, "match3", "--position", ONE_SWAP);
    robot.robot().clickOn(robot.place("row 1, column 2"));
    robot.robot().clickOn(robot.place("row 2, column 2"));
    undoTheSwap(robot);

    drag(robot, robot.place("row 2, column 2"), robot.place("row 1, column 2"));
    undoTheSwap(robot);

    robot.press(ENTER);
    robot.press(ENTER);
    hears(robot, "row 2, column 2, selected");
    robot.press(LEFT);
    robot.reads("#status", "no line");
    robot.press(KeyCode.RIGHT);
    robot.press(ENTER);
    robot.press(KeyCode.UP);
    undoTheSwap(robot);
  }

  @Test
  void keysThatRunOnIntoTheResultPressNothingAndANewGameCanBeUndone(WindowRobot robot) {
    open(robot, "tiletray", "--position", "A@0,0,0 A@2,0,0 A@4,0,0");
    Node table = robot.sees("#play-screen");
    robot
        .robot()
        .interact(
            () ->
                table
                    .lookup("#result")
                    .visibleProperty()
                    .addListener((shown, was, is) -> Platform.runLater(() -> enterIf(is, table))));
    robot.press(KeyCode.TAB);
    for (int left = 2; left >= 0; left--) {
      robot.press(ENTER);
      hears(robot, "Tiles left " + left);
    }
    robot.reads("#ending", "You win!");
    Node result = robot.sees("#result");
    robot.waitUntil(
        "the buttons wake",
        () -> !result.getPseudoClassStates().contains(PseudoClass.getPseudoClass("blocked")));
    robot.reads("#counter-tiles-left", "0");

    robot.press(ENTER);
    robot.reads("#counter-tiles-left", "120");
    robot.press(KeyCode.U);
    robot.reads("#ending", "You win!");
  }

  @Test
  void aSolverLightsTheWayAndPlaysTheSolution(WindowRobot robot) {
    open(robot, "tiletray", "--position", "A@0,0,0 A@1,1,1 A@4,0,0");
    robot.robot().clickOn(robot.place("4,0,0"));
    robot.click("#more");
    robot.click("#outlook-switch");
    robot.reads("#outlook", "Still winnable");

    robot.click("#watch-solution");

    robot.reads("#ending", "You win!");
    robot.sees("#assisted");
  }

  @Test
  void aCardOverATimedGamePausesItAndHidesTheBoard(WindowRobot robot) {
    open(robot, "match3", "--mode", "blitz");
    robot.press(KeyCode.R);
    robot.sees(".dialog");
    robot.seesNo("#board");
    robot.press(ESCAPE);

    robot.waitUntil("Resume has the focus", robot.sees("#resume")::isFocused);
    robot.press(ENTER);
    robot.sees("#board");
    robot.press(KeyCode.P);
    robot.seesNo("#board");
  }

  @Test
  void aGameThatIsRemovedLeavesTheTableAndReturnsWithItsMarks(WindowRobot robot) {
    String jar = robot.product().folder().resolve("catalogue/minesweeper.jar").toString();
    assertThat(robot.product().run("install", jar)).isZero();
    open(robot, "minesweeper", "--seed", "1");
    robot.robot().clickOn(robot.place("row 1, column 1"), MouseButton.SECONDARY);
    hears(robot, "Mines left 9");

    assertThat(robot.product().run("uninstall", "minesweeper")).isZero();
    robot.sees("#play-2048");

    assertThat(robot.product().run("install", jar)).isZero();
    open(robot, "minesweeper");
    hears(robot, "Mines left 9");
    assertThat(robot.product().run("uninstall", "minesweeper")).isZero();
    robot.sees("#play-2048");
  }

  private static void open(WindowRobot robot, String... setup) {
    robot.play(setup);
    hears(robot, ". ");
  }

  private static void undoTheSwap(WindowRobot robot) {
    hears(robot, "Swap ");
    robot.press(KeyCode.U);
    hears(robot, "At move 0");
  }

  /** Waits until a screen reader would say these words of the board. */
  private static void hears(WindowRobot robot, String words) {
    robot.waitUntil(
        "the board says " + words,
        () ->
            robot.matches("#board").stream()
                .map(Node::getAccessibleText)
                .anyMatch(said -> said != null && said.contains(words)));
  }

  private static void drag(WindowRobot robot, Point2D from, Point2D to) {
    robot.robot().drag(from, MouseButton.PRIMARY).dropTo(to);
  }

  private static void enterIf(boolean shown, Node table) {
    if (shown) {
      WindowRobot.typeAt(table.getScene().getFocusOwner(), ENTER);
    }
  }
}
