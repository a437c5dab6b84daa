package parlour.host.window;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.Stream;
import javafx.css.PseudoClass;
import javafx.event.Event;
import javafx.event.EventType;
import javafx.geometry.Bounds;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.Scene;
import javafx.scene.control.Button;
import javafx.scene.control.Labeled;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.stage.Stage;
import javafx.stage.Window;
import org.testfx.api.FxRobot;
import org.testfx.util.WaitForAsyncUtils;

/**
 * Drives the window as a player would. A query is a selector ({@code #start}, {@code .dialog}), or
 * else the exact words of a label or a button. Whatever looks for something waits until it is
 * there.
 */
final class WindowRobot {
  static final long TIMEOUT_SECONDS = 40;

  private final FxRobot robot = new FxRobot();
  private final RunningProduct product;

  WindowRobot(RunningProduct product) {
    this.product = product;
  }

  RunningProduct product() {
    return product;
  }

  /** For gestures that the other methods do not cover. */
  FxRobot robot() {
    return robot;
  }

  /** Opens a game as {@code parlour play} does, with any further arguments. */
  void play(String... arguments) {
    String[] line = Stream.concat(Stream.of("play"), Stream.of(arguments)).toArray(String[]::new);
    assertThat(product.run(line)).isZero();
    sees(".board");
  }

  void goToLibrary() {
    waitUntil("the window is open", () -> scene().isPresent());
    for (int cards = onFxThread(() -> matches(".dialog").size()); cards > 0; cards--) {
      press(KeyCode.ESCAPE);
    }
    robot.interact(
        () -> matches(".toast").forEach(toast -> ((Button) toast.lookup(".icon-only")).fire()));
    if (onFxThread(() -> matches("#more-games").isEmpty())) {
      press(KeyCode.CONTROL, KeyCode.L);
    }
    sees("#play-2048");
  }

  /** The last visible match, which is the one on top. */
  Node sees(String query) {
    AtomicReference<Node> found = new AtomicReference<>();
    waitUntil(
        query + " shows",
        () -> {
          matches(query).forEach(found::set);
          return found.get() != null;
        });
    return found.get();
  }

  void seesNo(String query) {
    waitUntil(query + " is gone", () -> matches(query).isEmpty());
  }

  /** Waits until the words of a label or a button include these. */
  void reads(String query, String words) {
    waitUntil(
        query + " says " + words,
        () -> matches(query).stream().anyMatch(node -> words(node).contains(words)));
  }

  /** Clicks a control, once it has come to rest. */
  void click(String query) {
    AtomicReference<Point2D> middle = new AtomicReference<>();
    waitUntil(
        query + " is at rest",
        () -> {
          List<Node> nodes = matches(query);
          if (nodes.isEmpty() || scene().orElseThrow().getRoot().isNeedsLayout()) {
            return false;
          }
          Node node = nodes.get(nodes.size() - 1);
          Bounds box = node.localToScreen(node.getLayoutBounds());
          Point2D now = new Point2D(box.getCenterX(), box.getCenterY());
          return now.equals(middle.getAndSet(now));
        });
    robot.clickOn(middle.get());
  }

  /** The middle of the sprite whose spoken name ends in these words, once it is plain to see. */
  Point2D place(String ending) {
    AtomicReference<Point2D> found = new AtomicReference<>();
    waitUntil(
        ending + " shows",
        () -> {
          List<Node> sprites = matches(".image-view");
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

  static Point2D middleOf(Node node) {
    Bounds box = node.localToScreen(node.getLayoutBounds());
    return new Point2D(box.getCenterX(), box.getCenterY());
  }

  /** Presses these keys together. */
  void press(KeyCode... keys) {
    robot.push(keys);
  }

  /** Puts words in a field, as pasting would. */
  void fill(String query, String words) {
    TextInputControl field = (TextInputControl) sees(query);
    robot.interact(() -> field.setText(words));
  }

  /** The control that has the keyboard's focus. */
  Node focus() {
    return onFxThread(() -> scene().orElseThrow().getFocusOwner());
  }

  /** The visible matches now. Call it on the JavaFX thread. */
  List<Node> matches(String query) {
    boolean selector = query.startsWith("#") || query.startsWith(".");
    String name = query.substring(1);
    return scene().stream()
        .flatMap(scene -> visible(scene.getRoot()))
        .filter(
            node ->
                !selector
                    ? words(node).equals(query)
                    : query.startsWith("#")
                        ? name.equals(node.getId())
                        : node.getStyleClass().contains(name))
        .toList();
  }

  /** Works something out on the JavaFX thread. */
  <T> T onFxThread(Callable<T> question) {
    return WaitForAsyncUtils.waitFor(WaitForAsyncUtils.asyncFx(question));
  }

  /** Waits for a condition, which is tested on the JavaFX thread. */
  void waitUntil(String what, Callable<Boolean> condition) {
    try {
      WaitForAsyncUtils.waitFor(TIMEOUT_SECONDS, TimeUnit.SECONDS, () -> onFxThread(condition));
    } catch (TimeoutException never) {
      List<String> shown =
          onFxThread(
              () ->
                  scene().stream()
                      .flatMap(scene -> visible(scene.getRoot()))
                      .map(WindowRobot::words)
                      .filter(words -> !words.isEmpty())
                      .toList());
      throw new AssertionError(
          "Waited in vain until " + what + ". The window says " + shown, never);
    }
  }

  private static Optional<Scene> scene() {
    return Window.getWindows().stream()
        .filter(Stage.class::isInstance)
        .map(Window::getScene)
        .findFirst();
  }

  private static Stream<Node> visible(Node node) {
    if (!node.isVisible()) {
      return Stream.empty();
    }
    List<Node> children =
        node instanceof Parent parent ? parent.getChildrenUnmodifiable() : List.of();
    return Stream.concat(Stream.of(node), children.stream().flatMap(WindowRobot::visible));
  }

  private static String words(Node node) {
    return node instanceof Labeled labeled && labeled.getText() != null ? labeled.getText() : "";
  }

  /** Presses a key at the focused control at once, where the robot's own pace would be too slow. */
  void type(KeyCode key) {
    robot.interactNoWait(() -> typeAt(scene().orElseThrow().getFocusOwner(), key));
  }

  /** Plays a game of taps to its end by asking for each hint and taking it. */
  void followHints() {
    Node board = sees("#board");
    Callable<String> said = () -> Objects.requireNonNullElse(board.getAccessibleText(), "");
    waitUntil("the board is dealt", () -> !said.call().isEmpty());
    while (onFxThread(() -> !matches("#hint").get(0).isDisabled())) {
      type(KeyCode.H);
      waitUntil("a hint comes", () -> said.call().startsWith("Hint"));
      type(KeyCode.ENTER);
      waitUntil("it is played", () -> said.call().startsWith("Choose"));
    }
  }

  /** Presses a button of the result panel, once that takes input. */
  void chooseOnResult(String query) {
    Node result = sees("#result");
    waitUntil(
        "the result takes input",
        () -> !result.getPseudoClassStates().contains(PseudoClass.getPseudoClass("blocked")));
    click(query);
  }

  /** Presses a key at a node and lets it go. Call it on the JavaFX thread. */
  static void typeAt(Node node, KeyCode key) {
    for (EventType<KeyEvent> type : List.of(KeyEvent.KEY_PRESSED, KeyEvent.KEY_RELEASED)) {
      Event.fireEvent(node, new KeyEvent(type, "", "", key, false, false, false, false));
    }
  }
}
