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
import parlour.host.stage.input.Felt;
import parlour.host.stage.input.Hand;
import parlour.host.stage.input.Pointer;
import parlour.host.stage.motion.Performance;

/** A board's input. It takes the mouse and touch by itself, and is told of keys by its screen. */
public final class Controls {
  /** How far a press must move to be a swipe or a drag, in the window's units. */
  private static final double THRESHOLD = 18;

  private static final double LONG_PRESS_MILLIS = 450;

  private final Region board;
  private final Room room;
  private final Performance performance;
  private final Runnable changed;
  private final Hand hand;
  private final PauseTransition longPress =
      new PauseTransition(javafx.util.Duration.millis(LONG_PRESS_MILLIS));
  private Set<Gesture> gestures = Set.of();
  private Predicate<Move> listed = move -> true;
  private Consumer<Move> player = move -> {};
  private Runnable onSelect = () -> {};
  private Optional<Point2D> mouse = Optional.empty();
  private Optional<String> hovered = Optional.empty();

  Controls(Region board, Room room, Performance performance, Runnable changed) {
    this.board = board;
    this.room = room;
    this.performance = performance;
    this.changed = changed;
    this.hand = new Hand(new Cloth());
    longPress.setOnFinished(event -> act(hand.pointer()::linger));
    board.addEventHandler(MouseEvent.MOUSE_PRESSED, this::press);
    board.addEventHandler(MouseEvent.MOUSE_DRAGGED, event -> point(event, hand.pointer()::drag));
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

  /** Sets how moves are made. With no gestures, as at first, the board is only to be looked at. */
  public void allow(Set<Gesture> gestures) {
    if (!gestures.equals(this.gestures)) {
      this.gestures = gestures;
      act(() -> hand.allow(gestures));
    }
  }

  /** An arrow key: it slides, swaps the selected piece with its neighbour, or moves the cursor. */
  public void steer(Direction direction) {
    byKey(() -> hand.steer(direction));
  }

  /** Does what a click at the cursor would. */
  public void choose() {
    byKey(gestures.isEmpty() ? performance::hurry : hand::choose);
  }

  /** Picks up what is at the cursor, even if it could be tapped. */
  public void pickUp() {
    byKey(hand::pickUp);
  }

  /** Marks what is at the cursor. */
  public void mark() {
    byKey(hand::mark);
  }

  /** Moves the cursor in scene order, and tells whether there was a spot to go on to. */
  public boolean tab(boolean forward) {
    boolean moved = hand.tab(forward);
    byKey(() -> {});
    return moved;
  }

  /** Shows the cursor, for a player who has turned to the keyboard. */
  public void showCursor() {
    byKey(hand::showCursor);
  }

  /** Puts down whatever is held, and tells whether anything was. */
  public boolean letGo() {
    boolean held = hand.letGo();
    refresh();
    return held;
  }

  Hand hand() {
    return hand;
  }

  void setOnSelect(Runnable onSelect) {
    this.onSelect = onSelect;
  }

  /** Shows what the hand holds and hovers over, in the scene as it is now. */
  void refresh() {
    Optional<Pointer.Grip> grip = hand.grip();
    grip.ifPresentOrElse(
        held -> performance.hold(held.sprite().key(), held.x(), held.y()),
        () -> performance.hold(null, 0, 0));
    lookUnderMouse();
    changed.run();
  }

  /** Lifts what lies under the mouse, and tells whether that is something else than before. */
  boolean lookUnderMouse() {
    Optional<String> under =
        mouse
            .map(at -> room.toBoard(performance.shown(), at.getX(), at.getY()))
            .flatMap(at -> hand.pointer().hovered(at.getX(), at.getY()))
            .map(Sprite::key);
    boolean other = !under.equals(hovered);
    hovered = under;
    performance.hover(under.orElse(null));
    board.setCursor(under.isPresent() ? javafx.scene.Cursor.HAND : null);
    return other;
  }

  private void press(MouseEvent event) {
    if (gestures.isEmpty()) {
      // Nothing can be played, but a long finale can still be skipped.
      act(performance::hurry);
      return;
    }
    board.requestFocus();
    Point2D at = locate(event);
    hand.pointAt(at.getX(), at.getY());
    if (event.getButton() == MouseButton.SECONDARY || event.isPopupTrigger()) {
      act(() -> hand.pointer().pressSecondary(at.getX(), at.getY()));
    } else if (event.getButton() == MouseButton.PRIMARY) {
      double threshold = THRESHOLD * room.scale() / room.fit(performance.shown()).unit();
      act(() -> hand.pointer().press(at.getX(), at.getY(), threshold));
      if (gestures.contains(Gesture.MARK)) {
        longPress.playFromStart();
      }
    }
  }

  private void release(MouseEvent event) {
    longPress.stop();
    if (event.getButton() == MouseButton.PRIMARY) {
      point(event, hand.pointer()::release);
    }
  }

  private void point(MouseEvent event, BiConsumer<Double, Double> gesture) {
    Point2D at = locate(event);
    act(() -> gesture.accept(at.getX(), at.getY()));
  }

  private void hover(MouseEvent event) {
    locate(event);
    if (lookUnderMouse()) {
      changed.run();
    }
  }

  private Point2D locate(MouseEvent event) {
    // A finger leaves no pointer behind to hover.
    boolean hovers =
        !event.isSynthesized() && !event.getEventType().equals(MouseEvent.MOUSE_EXITED);
    mouse = hovers ? Optional.of(new Point2D(event.getX(), event.getY())) : Optional.empty();
    return room.toBoard(performance.shown(), event.getX(), event.getY());
  }

  private void byKey(Runnable key) {
    mouse = Optional.empty();
    act(key);
  }

  private void act(Runnable gesture) {
    Optional<Sprite> before = hand.selected();
    gesture.run();
    if (hand.selected().isPresent() && !hand.selected().equals(before)) {
      onSelect.run();
    }
    refresh();
  }

  private final class Cloth implements Felt {
    @Override
    public Scene latest() {
      return performance.latest();
    }

    @Override
    public Optional<String> keyAt(double x, double y) {
      return performance.keyAt(x, y);
    }

    @Override
    public void hurry() {
      performance.hurry();
    }

    @Override
    public boolean isListed(Move move) {
      return listed.test(move);
    }

    @Override
    public void play(Move move) {
      player.accept(move);
    }
  }
}
