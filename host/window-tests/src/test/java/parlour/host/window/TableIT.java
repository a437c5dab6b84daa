package parlour.host.window;

import static javafx.scene.input.KeyCode.ENTER;
import static javafx.scene.input.KeyCode.ESCAPE;
import static javafx.scene.input.KeyCode.LEFT;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import javafx.application.Platform;
import javafx.css.PseudoClass;
import javafx.event.Event;
import javafx.geometry.Bounds;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

@ExtendWith(AtTheWindow.class)
class TableIT {
  private static final String ONE_SWAP = "abac/cabd/bdca/acdb";

  @Test
  void slidesComeFromKeysAndSwipesAndAButtonDoesNotKeepTheKeys(Player player) {
    open(player, "2048", "--position", "0 0 64 64/0 0 0 0/0 0 0 0/0 0 0 0");
    player.press(KeyCode.UP);
    player.sees("#status");
    player.press(LEFT);
    hears(player, "Slide left. Score 128");

    player.click("#undo");
    hears(player, "At move 0. Score 0");
    player.waitUntil("the board has the focus", player.sees("#board")::isFocused);
    player.press(KeyCode.D);
    hears(player, "Slide right. Score 128");

    player.press(KeyCode.U);
    hears(player, "At move 0");
    Point2D middle = player.ask(() -> middleOf(player.matches("#board").get(0)));
    drag(player, middle, middle.add(5, 80));
    hears(player, "Slide down. Score 0");
  }

  @Test
  void piecesSwapByClicksByADragAndByKeys(Player player) {
    open(player, "match3", "--position", ONE_SWAP);
    player.robot().clickOn(place(player, "row 1, column 2"));
    player.robot().clickOn(place(player, "row 2, column 2"));
    undoTheSwap(player);

    drag(player, place(player, "row 2, column 2"), place(player, "row 1, column 2"));
    undoTheSwap(player);

    player.press(ENTER);
    player.press(ENTER);
    hears(player, "row 2, column 2, selected");
    player.press(LEFT);
    player.reads("#status", "no line");
    player.press(KeyCode.RIGHT);
    player.press(ENTER);
    player.press(KeyCode.UP);
    undoTheSwap(player);
  }

  @Test
  void keysThatRunOnIntoTheResultPressNothingAndANewGameCanBeUndone(Player player) {
    open(player, "tiletray", "--position", "A@0,0,0 A@2,0,0 A@4,0,0");
    Node table = player.sees("#table");
    player
        .robot()
        .interact(
            () ->
                table
                    .lookup("#result")
                    .visibleProperty()
                    .addListener((shown, was, is) -> Platform.runLater(() -> enterIf(is, table))));
    player.press(KeyCode.TAB);
    for (int left = 2; left >= 0; left--) {
      player.press(ENTER);
      hears(player, "Tiles left " + left);
    }
    player.reads("#ending", "You win!");
    Node result = player.sees("#result");
    player.waitUntil(
        "the buttons wake",
        () -> !result.getPseudoClassStates().contains(PseudoClass.getPseudoClass("asleep")));
    player.reads("#counter-tiles-left", "0");

    player.press(ENTER);
    player.reads("#counter-tiles-left", "120");
    player.press(KeyCode.U);
    player.reads("#ending", "You win!");
  }

  @Test
  void aSolverLightsTheWayAndPlaysTheSolution(Player player) {
    open(player, "tiletray", "--position", "A@0,0,0 A@1,1,1 A@4,0,0");
    player.robot().clickOn(place(player, "4,0,0"));
    player.click("#more");
    player.click("#outlook-switch");
    player.reads("#outlook", "Still winnable");

    player.click("#watch-solution");

    player.reads("#ending", "You win!");
    player.sees("#assisted");
  }

  @Test
  void aCardOverATimedGamePausesItAndHidesTheBoard(Player player) {
    open(player, "match3", "--mode", "blitz");
    player.press(KeyCode.R);
    player.sees(".card");
    player.seesNo("#board");
    player.press(ESCAPE);

    player.waitUntil("Resume has the focus", player.sees("#resume")::isFocused);
    player.press(ENTER);
    player.sees("#board");
    player.press(KeyCode.P);
    player.seesNo("#board");
  }

  @Test
  void aGameThatIsRemovedLeavesTheTableAndReturnsWithItsMarks(Player player) {
    String jar = player.product().folder().resolve("catalogue/minesweeper.jar").toString();
    assertThat(player.product().run("install", jar)).isZero();
    open(player, "minesweeper", "--seed", "1");
    player.robot().clickOn(place(player, "row 1, column 1"), MouseButton.SECONDARY);
    hears(player, "Mines left 9");

    assertThat(player.product().run("uninstall", "minesweeper")).isZero();
    player.sees("#play-2048");

    assertThat(player.product().run("install", jar)).isZero();
    open(player, "minesweeper");
    hears(player, "Mines left 9");
    assertThat(player.product().run("uninstall", "minesweeper")).isZero();
    player.sees("#play-2048");
  }

  private static void open(Player player, String... setup) {
    player.play(setup);
    hears(player, ". ");
  }

  private static void undoTheSwap(Player player) {
    hears(player, "Swap ");
    player.press(KeyCode.U);
    hears(player, "At move 0");
  }

  /** Waits until a screen reader would say these words of the board. */
  private static void hears(Player player, String words) {
    player.waitUntil(
        "the board says " + words,
        () ->
            player.matches("#board").stream()
                .map(Node::getAccessibleText)
                .anyMatch(said -> said != null && said.contains(words)));
  }

  /** The middle of the sprite whose spoken name ends in these words, once it is plain to see. */
  private static Point2D place(Player player, String ending) {
    AtomicReference<Point2D> found = new AtomicReference<>();
    player.waitUntil(
        ending + " shows",
        () -> {
          List<Node> sprites = player.matches(".image-view");
          sprites.stream()
              .filter(
                  sprite ->
                      sprite.getAccessibleText() != null
                          && sprite.getAccessibleText().endsWith(ending))
              .forEach(sprite -> found.set(middleOf(sprite)));
          return found.get() != null
              && sprites.stream().allMatch(sprite -> sprite.getOpacity() == 1);
        });
    return found.get();
  }

  private static Point2D middleOf(Node node) {
    Bounds box = node.localToScreen(node.getLayoutBounds());
    return new Point2D(box.getCenterX(), box.getCenterY());
  }

  private static void drag(Player player, Point2D from, Point2D to) {
    player.robot().drag(from, MouseButton.PRIMARY).dropTo(to);
  }

  private static void enterIf(boolean shown, Node table) {
    if (shown) {
      Event.fireEvent(
          table.getScene().getFocusOwner(),
          new KeyEvent(KeyEvent.KEY_PRESSED, "", "", ENTER, false, false, false, false));
    }
  }
}
