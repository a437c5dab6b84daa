package parlour.host.stage;

import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Predicate;
import javafx.animation.PauseTransition;
import javafx.geometry.Point2D;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Region;
import parlour.api.Direction;
import parlour.api.Gesture;
import parlour.api.Move;
import parlour.api.Scene;
import parlour.api.Sprite;
import parlour.host.stage.animation.SceneAnimator;
import parlour.host.stage.input.BoardInput;
import parlour.host.stage.input.InputTarget;
import parlour.host.stage.input.PointerInput;

/**
 * Passes a board's mouse and touch events, and the keys that its screen reports, to {@link
 * BoardInput}, which makes moves of them.
 */
public final class BoardControls {
  /** How far a press must move to be a swipe or a drag, in the window's units. */
  private static final double DRAG_THRESHOLD = 18;

  private static final double LONG_PRESS_MILLIS = 450;

  private final Region board;
  private final BoardViewport viewport;
  private final SceneAnimator animator;
  private final Runnable changed;
  private final BoardInput input;
  private final PauseTransition longPress =
      new PauseTransition(javafx.util.Duration.millis(LONG_PRESS_MILLIS));
  private Set<Gesture> gestures = Set.of();
  private Predicate<Move> listed = move -> true;
  private Consumer<Move> player = move -> {};
  private Runnable onSelect = () -> {};
  private Optional<Point2D> mouse = Optional.empty();
  private Optional<String> hovered = Optional.empty();

  BoardControls(Region board, BoardViewport viewport, SceneAnimator animator, Runnable changed) {
    this.board = board;
    this.viewport = viewport;
    this.animator = animator;
    this.changed = changed;
    this.input = new BoardInput(new AnimatorInputTarget());
    longPress.setOnFinished(event -> act(input.pointer()::longPress));
    board.addEventHandler(MouseEvent.MOUSE_PRESSED, this::press);
    board.addEventHandler(MouseEvent.MOUSE_DRAGGED, event -> point(event, input.pointer()::drag));
    board.addEventHandler(MouseEvent.MOUSE_RELEASED, this::release);
    board.addEventHandler(MouseEvent.MOUSE_MOVED, this::hover);
    board.addEventHandler(MouseEvent.MOUSE_EXITED, this::hover);
  }

  /**
   * Says where moves go.
   *
   * @param listed whether a move is legal, for a gesture that could mean either of two
   * @param player gets every move that is made, legal or not
   */
  public void connect(Predicate<Move> listed, Consumer<Move> player) {
    this.listed = listed;
    this.player = player;
  }

  /** Sets how moves are made. With no gestures, as at first, input is ignored. */
  public void allow(Set<Gesture> gestures) {
    if (!gestures.equals(this.gestures)) {
      this.gestures = gestures;
      act(() -> input.allow(gestures));
    }
  }

  /** An arrow key: it slides, swaps the selected piece with its neighbour, or moves the cursor. */
  public void steer(Direction direction) {
    byKey(() -> input.steer(direction));
  }

  /** Does what a click at the cursor would. */
  public void choose() {
    byKey(gestures.isEmpty() ? animator::hurry : input::choose);
  }

  /** Picks up what is at the cursor, even if it could be tapped. */
  public void pickUp() {
    byKey(input::pickUp);
  }

  /** Marks what is at the cursor. */
  public void mark() {
    byKey(input::mark);
  }

  /** Moves the cursor in scene order, and tells whether there was a spot to go on to. */
  public boolean tab(boolean forward) {
    boolean moved = input.tab(forward);
    byKey(() -> {});
    return moved;
  }

  /** Shows the cursor, for a player who has turned to the keyboard. */
  public void showCursor() {
    byKey(input::showCursor);
  }

  /** Cancels any selection or drag, and tells whether there was one. */
  public boolean deselect() {
    boolean held = input.deselect();
    refresh();
    return held;
  }

  BoardInput input() {
    return input;
  }

  void setOnSelect(Runnable onSelect) {
    this.onSelect = onSelect;
  }

  /** Updates the held and the hovered sprite from the input's state. */
  void refresh() {
    Optional<PointerInput.HeldSprite> heldSprite = input.held();
    heldSprite.ifPresentOrElse(
        held -> animator.hold(held.sprite().key(), held.x(), held.y()),
        () -> animator.hold(null, 0, 0));
    updateHover();
    changed.run();
  }

  /** Lifts the sprite under the mouse, and tells whether that is another than before. */
  boolean updateHover() {
    Optional<String> under =
        mouse
            .map(at -> viewport.toBoard(animator.shown(), at.getX(), at.getY()))
            .flatMap(at -> input.pointer().hovered(at.getX(), at.getY()))
            .map(Sprite::key);
    boolean other = !under.equals(hovered);
    hovered = under;
    animator.hover(under.orElse(null));
    board.setCursor(under.isPresent() ? javafx.scene.Cursor.HAND : null);
    return other;
  }

  private void press(MouseEvent event) {
    if (gestures.isEmpty()) {
      // Nothing can be played, but a long finale can still be skipped.
      act(animator::hurry);
      return;
    }
    board.requestFocus();
    Point2D at = locate(event);
    input.pointAt(at.getX(), at.getY());
    if (event.getButton() == MouseButton.SECONDARY || event.isPopupTrigger()) {
      act(() -> input.pointer().pressSecondary(at.getX(), at.getY()));
    } else if (event.getButton() == MouseButton.PRIMARY) {
      double threshold =
          DRAG_THRESHOLD * viewport.scale() / viewport.transformFor(animator.shown()).unit();
      act(() -> input.pointer().press(at.getX(), at.getY(), threshold));
      if (gestures.contains(Gesture.MARK)) {
        longPress.playFromStart();
      }
    }
  }

  private void release(MouseEvent event) {
    longPress.stop();
    if (event.getButton() == MouseButton.PRIMARY) {
      point(event, input.pointer()::release);
    }
  }

  private void point(MouseEvent event, BiConsumer<Double, Double> gesture) {
    Point2D at = locate(event);
    act(() -> gesture.accept(at.getX(), at.getY()));
  }

  private void hover(MouseEvent event) {
    locate(event);
    if (updateHover()) {
      changed.run();
    }
  }

  private Point2D locate(MouseEvent event) {
    // A finger leaves no pointer behind to hover.
    boolean hovers =
        !event.isSynthesized() && !event.getEventType().equals(MouseEvent.MOUSE_EXITED);
    mouse = hovers ? Optional.of(new Point2D(event.getX(), event.getY())) : Optional.empty();
    return viewport.toBoard(animator.shown(), event.getX(), event.getY());
  }

  private void byKey(Runnable key) {
    mouse = Optional.empty();
    act(key);
  }

  private void act(Runnable gesture) {
    Optional<Sprite> before = input.selected();
    gesture.run();
    if (input.selected().isPresent() && !input.selected().equals(before)) {
      onSelect.run();
    }
    refresh();
  }

  private final class AnimatorInputTarget implements InputTarget {
    @Override
    public Scene latest() {
      return animator.latest();
    }

    @Override
    public Optional<String> keyAt(double x, double y) {
      return animator.keyAt(x, y);
    }

    @Override
    public void hurry() {
      animator.hurry();
    }

    @Override
    public boolean isLegal(Move move) {
      return listed.test(move);
    }

    @Override
    public void play(Move move) {
      player.accept(move);
    }
  }
}
