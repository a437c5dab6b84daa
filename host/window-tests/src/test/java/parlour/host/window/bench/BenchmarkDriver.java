package parlour.host.window.bench;

import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javafx.animation.AnimationTimer;
import javafx.application.Platform;
import javafx.event.ActionEvent;
import javafx.event.Event;
import javafx.event.EventType;
import javafx.geometry.Bounds;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.Scene;
import javafx.scene.control.Button;
import javafx.scene.control.Labeled;
import javafx.scene.control.ScrollPane;
import javafx.scene.image.ImageView;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.PickResult;
import javafx.stage.Window;

/** Plays in the product's window by events, and knows the board only as a screen reader does. */
final class BenchmarkDriver {
  private static final Pattern CELL = Pattern.compile("row \\d+, column \\d+");
  private static final long TIMEOUT_NANOS = TimeUnit.SECONDS.toNanos(60);
  private static final long POLL_NANOS = TimeUnit.MILLISECONDS.toNanos(37);

  /** What followed one input, which came at {@code time}. */
  record InputResponse(long time, List<FrameRecorder.FrameTiming> frames) {
    long latency() {
      return frames.get(0).end() - time;
    }
  }

  private final Scene scene;
  private final FrameRecorder recorder;

  BenchmarkDriver(int width, int height, Duration quietTime) {
    await(() -> !Window.getWindows().isEmpty());
    scene = onFxThread(() -> Window.getWindows().get(0).getScene());
    recorder = onFxThread(() -> new FrameRecorder(scene, quietTime));
    await(recorder::isQuiet);
    await(
        () -> {
          Window window = scene.getWindow();
          window.setWidth(window.getWidth() - scene.getWidth() + width);
          window.setHeight(window.getHeight() - scene.getHeight() + height);
          return scene.getWidth() == width && scene.getHeight() == height;
        });
  }

  /** Runs something that opens another game, and waits until its board is still. */
  void open(Runnable opening) {
    Optional<Node> before = onFxThread(this::findBoard);
    opening.run();
    await(
        () ->
            findBoard().isPresent()
                && !findBoard().equals(before)
                && sprites().anyMatch(Node::isVisible)
                && recorder.isQuiet());
  }

  /** Gives an input, and returns every frame from the first in which a sprite differs. */
  InputResponse play(Runnable input) {
    long time =
        onFxThread(
            () -> {
              List<Object> before = picture();
              recorder.restart(() -> !picture().equals(before));
              long now = System.nanoTime();
              input.run();
              return now;
            });
    await(() -> !recorder.sinceItHeld().isEmpty() && recorder.isQuiet());
    return new InputResponse(time, onFxThread(recorder::sinceItHeld));
  }

  /** How many frames are drawn in a second in which nobody plays. */
  int idleFrames() {
    long end = System.nanoTime() + TimeUnit.SECONDS.toNanos(1);
    return framesOf(() -> await(() -> System.nanoTime() > end)).size();
  }

  /** Every frame that is drawn while something runs. */
  List<FrameRecorder.FrameTiming> framesOf(Runnable activity) {
    onFxThread(
        () -> {
          recorder.restart(() -> true);
          return true;
        });
    activity.run();
    return onFxThread(recorder::sinceItHeld);
  }

  /** Opens a map from the library, and scrolls it by this many pixels in each of some frames. */
  List<FrameRecorder.FrameTiming> scrollMap(String link, int pixels, int steps) {
    onFxThread(
        () -> {
          Event.fireEvent(
              scene.getRoot(),
              new KeyEvent(KeyEvent.KEY_PRESSED, "", "", KeyCode.L, false, true, false, false));
          return true;
        });
    await(() -> scene.lookup(link) != null && recorder.isQuiet());
    onFxThread(
        () -> {
          ((Button) scene.lookup(link)).fire();
          return true;
        });
    await(() -> scene.lookup(".level-tile") != null && recorder.isQuiet());
    AtomicInteger left = new AtomicInteger(steps);
    onFxThread(
        () -> {
          ScrollPane map = (ScrollPane) scene.lookup("#map");
          double step = pixels / map.getContent().getLayoutBounds().getHeight();
          recorder.restart(() -> true);
          new AnimationTimer() {
            @Override
            public void handle(long now) {
              map.setVvalue((map.getVvalue() + step) % 1);
              if (left.decrementAndGet() == 0) {
                stop();
              }
            }
          }.start();
          return true;
        });
    await(() -> left.get() == 0);
    return onFxThread(recorder::sinceItHeld);
  }

  /** Asks for a hint, and returns the middles of the cells that it names. */
  List<Point2D> hint() {
    play(key(KeyCode.H));
    return onFxThread(
        () -> {
          Matcher cells = CELL.matcher(board().getAccessibleText());
          return cells.results().map(cell -> middleOf(cell.group())).toList();
        });
  }

  /** Watches autoplay at a speed for some moves, or to the game's end. Returns how many. */
  int autoplay(int moves, int times) {
    AtomicInteger seen = new AtomicInteger();
    Labeled speed =
        onFxThread(
            () -> {
              board()
                  .accessibleTextProperty()
                  .addListener((text, was, now) -> seen.incrementAndGet());
              key(KeyCode.H, /* shift= */ true).run();
              return (Labeled) scene.lookup("#autoplay-speed");
            });
    await(speed::isVisible);
    await(
        () -> {
          if (!speed.getText().startsWith(times + "×")) {
            Event.fireEvent(speed, new ActionEvent());
          }
          return seen.get() >= moves || !speed.isVisible();
        });
    return seen.get();
  }

  Runnable key(KeyCode code) {
    return key(code, /* shift= */ false);
  }

  private Runnable key(KeyCode code, boolean shift) {
    return () -> {
      for (EventType<KeyEvent> type : List.of(KeyEvent.KEY_PRESSED, KeyEvent.KEY_RELEASED)) {
        Event.fireEvent(board(), new KeyEvent(type, "", "", code, shift, false, false, false));
      }
    };
  }

  Runnable drag(Point2D from, Point2D to) {
    return () -> {
      touch(MouseEvent.MOUSE_PRESSED, from);
      touch(MouseEvent.MOUSE_DRAGGED, to);
      touch(MouseEvent.MOUSE_RELEASED, to);
    };
  }

  // As a finger, so that no lift under a pointer is mistaken for the answer.
  private void touch(EventType<MouseEvent> type, Point2D at) {
    Event.fireEvent(
        board(),
        new MouseEvent(
            type,
            at.getX(),
            at.getY(),
            0,
            0,
            MouseButton.PRIMARY,
            1,
            false,
            false,
            false,
            false,
            true,
            false,
            false,
            /* synthesized= */ true,
            false,
            false,
            new PickResult(board(), at.getX(), at.getY())));
  }

  private Point2D middleOf(String cell) {
    Node sprite =
        sprites()
            .filter(
                node -> node.getAccessibleText() != null && node.getAccessibleText().endsWith(cell))
            .findFirst()
            .orElseThrow();
    Bounds box = sprite.localToScene(sprite.getLayoutBounds());
    return new Point2D(box.getCenterX(), box.getCenterY());
  }

  private List<Object> picture() {
    return sprites()
        .<Object>map(sprite -> Arrays.asList(sprite.getImage(), sprite.getBoundsInParent()))
        .toList();
  }

  private Stream<ImageView> sprites() {
    return images(board());
  }

  private static Stream<ImageView> images(Node node) {
    if (node instanceof Parent parent) {
      return parent.getChildrenUnmodifiable().stream().flatMap(BenchmarkDriver::images);
    }
    return node instanceof ImageView image ? Stream.of(image) : Stream.empty();
  }

  private Node board() {
    return findBoard().orElseThrow();
  }

  private Optional<Node> findBoard() {
    return Optional.ofNullable(scene.lookup("#board"));
  }

  private static void await(Supplier<Boolean> condition) {
    long deadline = System.nanoTime() + TIMEOUT_NANOS;
    do {
      if (System.nanoTime() > deadline) {
        throw new IllegalStateException("The window did not do what the benchmark waited for");
      }
      // No multiple of a frame, so that inputs fall anywhere between two pulses.
      LockSupport.parkNanos(POLL_NANOS);
    } while (!onFxThread(condition));
  }

  private static <T> T onFxThread(Supplier<T> question) {
    return CompletableFuture.supplyAsync(question, Platform::runLater).join();
  }
}
