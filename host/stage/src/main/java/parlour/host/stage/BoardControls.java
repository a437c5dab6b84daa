package parlour.host.stage;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletionStage;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.animation.PauseTransition;
import javafx.application.Platform;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Point2D;
import javafx.scene.Cursor;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Region;
import parlour.api.Direction;
import parlour.api.Gesture;
import parlour.api.Move;
import parlour.api.Scene;
import parlour.api.Spot;
import parlour.api.Sprite;
import parlour.host.art.script.SoundRole;
import parlour.host.play.PositionView;
import parlour.host.stage.animation.Boxes;
import parlour.host.stage.animation.SceneAnimator;
import parlour.host.stage.input.BoardInput;
import parlour.host.stage.input.InputTarget;
import parlour.host.stage.input.LegalMoves;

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
  private final ZoomControls zoom;
  private final Runnable changed;
  private final Consumer<SoundRole> sounds;
  private final BoardInput input;
  private final PreviewRequests previews =
      new PreviewRequests(Platform::runLater, this::showPreview);
  private final ReadOnlyObjectWrapper<Optional<String>> aimedAction =
      new ReadOnlyObjectWrapper<>(Optional.empty());
  private final PauseTransition longPress =
      new PauseTransition(javafx.util.Duration.millis(LONG_PRESS_MILLIS));
  private Consumer<Move> player = move -> {};
  private Optional<Point2D> mouse = Optional.empty();
  private Optional<Sprite> hovered = Optional.empty();
  private Point2D panFrom = Point2D.ZERO;
  private boolean panning;

  BoardControls(
      Region board,
      BoardViewport viewport,
      SceneAnimator animator,
      ZoomControls zoom,
      Runnable changed,
      Consumer<SoundRole> sounds) {
    this.board = board;
    this.viewport = viewport;
    this.animator = animator;
    this.zoom = zoom;
    this.changed = changed;
    this.sounds = sounds;
    this.input = new BoardInput(new AnimatorInputTarget());
    longPress.setOnFinished(event -> act(input.pointer()::longPress));
    board.addEventHandler(MouseEvent.MOUSE_PRESSED, this::press);
    board.addEventHandler(MouseEvent.MOUSE_DRAGGED, this::drag);
    board.addEventHandler(MouseEvent.MOUSE_RELEASED, this::release);
    board.addEventHandler(MouseEvent.MOUSE_MOVED, this::hover);
    board.addEventHandler(MouseEvent.MOUSE_EXITED, this::hover);
  }

  /** Says where moves go. The player gets every move that is made, legal or not. */
  public void connect(Consumer<Move> player) {
    this.player = player;
  }

  /** Says where to ask for a preview of the move that the player is about to make. */
  public void setPreviewSource(Function<Move, CompletionStage<Optional<Scene>>> source) {
    previews.setSource(source);
  }

  /** Turns input on or off. It is off at first. */
  public void setEnabled(boolean enabled) {
    if (enabled != input.isEnabled()) {
      act(() -> input.setEnabled(enabled));
    }
  }

  /** An arrow key: it slides, swaps the selected piece with its neighbour, or moves the cursor. */
  public void steer(Direction direction) {
    byKey(() -> input.steer(direction));
  }

  /** Shift and an arrow key: it draws a stroke, or else moves the cursor. */
  public void steerShifted(Direction direction) {
    byKey(() -> input.steerShifted(direction));
  }

  /** Plays the stroke that is being drawn, if there is one. */
  public void finishStroke() {
    byKey(input::finishStroke);
  }

  /** Does what a click at the cursor would. */
  public void choose() {
    byKey(input.isEnabled() ? input::choose : animator::hurry);
  }

  /** Picks up what is at the cursor, even if it could be tapped, or starts a stroke there. */
  public void pickUp() {
    byKey(input::pickUp);
  }

  /** Marks what is at the cursor, or the stroke that is being drawn. */
  public void mark() {
    byKey(input::mark);
  }

  /** Types a key of the mode's keypad. */
  public void type(String key) {
    act(() -> input.type(key));
  }

  /** Has the next spot that is chosen make a {@link Move.UseAt} of this action. */
  public void aim(String action) {
    act(() -> input.aim(action));
  }

  /** The action that is being aimed, until it is used or {@linkplain #deselect cancelled}. */
  public ObservableValue<Optional<String>> aimedAction() {
    return aimedAction.getReadOnlyProperty();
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

  /** Cancels any selection, drag, stroke or aim, and tells whether there was one. */
  public boolean deselect() {
    boolean begun = input.deselect();
    refresh();
    return begun;
  }

  BoardInput input() {
    return input;
  }

  /** Takes the moves of a new position, once the animator has its scene. */
  void setPosition(PositionView position) {
    input.setLegalMoves(new LegalMoves(position.mode(), position.moves()));
    previews.positionChanged();
    refresh();
  }

  /** What the overlay shows of the input. The game's preview of a stroke replaces the host's. */
  BoardOverlay.InputHighlight highlight() {
    Optional<Sprite> cursor = input.cursor();
    Optional<Sprite> ringed =
        input.aimed().isPresent() ? hovered.filter(input::isPlayable) : input.selected();
    List<Spot> stroke =
        input
            .stroke()
            .filter(drawn -> !previews.isShowing())
            .map(Move.Stroke::path)
            .orElse(List.of());
    return new BoardOverlay.InputHighlight(
        (input.typesAtCursor() ? ringed.or(() -> cursor) : ringed).map(Boxes::bounds),
        cursor.filter(sprite -> board.isFocused() && !input.typesAtCursor()).map(Boxes::bounds),
        Boxes.bounds(input.targets()),
        Boxes.bounds(input.spots().at(stroke)));
  }

  /** Lifts the sprite under the mouse, and tells whether that is another than before. */
  boolean updateHover() {
    Optional<Sprite> before = hovered;
    hovered =
        mouse
            .map(at -> viewport.toBoard(animator.shown(), at.getX(), at.getY()))
            .flatMap(at -> input.pointer().spriteAt(at.getX(), at.getY()));
    Optional<Sprite> playable = hovered.filter(input::isPlayable);
    boolean lifts = !previews.isShowing() && !input.allows(Gesture.STROKE);
    animator.hover(playable.filter(sprite -> lifts).map(Sprite::key).orElse(null));
    Cursor idle = input.aimed().isPresent() ? Cursor.CROSSHAIR : null;
    board.setCursor(idle == null && playable.isPresent() ? Cursor.HAND : idle);
    previews.setPending(input.pendingMove(hovered));
    return !hovered.equals(before);
  }

  private void refresh() {
    input
        .held()
        .ifPresentOrElse(
            held -> animator.hold(held.sprite().key(), held.x(), held.y()),
            () -> animator.hold(null, 0, 0));
    aimedAction.set(input.aimed().equals(aimedAction.get()) ? aimedAction.get() : input.aimed());
    updateHover();
    changed.run();
  }

  private void showPreview(Optional<Scene> scene) {
    animator.preview(scene);
    changed.run();
  }

  private void press(MouseEvent event) {
    panFrom = new Point2D(event.getX(), event.getY());
    panning = false;
    if (!input.isEnabled()) {
      // Nothing can be played, but a long finale can still be skipped.
      act(animator::hurry);
      return;
    }
    board.requestFocus();
    Point2D at = locate(event);
    if (event.getButton() == MouseButton.SECONDARY || event.isPopupTrigger()) {
      input.pointAt(at.getX(), at.getY());
      act(() -> input.pointer().pressSecondary(at.getX(), at.getY()));
    } else if (event.getButton() == MouseButton.PRIMARY) {
      double threshold =
          DRAG_THRESHOLD * viewport.scale() / viewport.transformFor(animator.shown()).unit();
      input.pointAt(at.getX(), at.getY());
      act(() -> input.pointer().press(at.getX(), at.getY(), threshold));
      // A mouse has a second button, and may well rest before it starts to draw.
      if (input.allows(Gesture.MARK) && (event.isSynthesized() || input.stroke().isEmpty())) {
        longPress.playFromStart();
      }
    }
  }

  private void drag(MouseEvent event) {
    Point2D here = new Point2D(event.getX(), event.getY());
    boolean free = zoom.zoomed().get() && !input.pointer().usesDrag();
    panning |= free && (event.isMiddleButtonDown() || here.distance(panFrom) >= DRAG_THRESHOLD);
    if (panning) {
      input.pointer().cancel();
      zoom.panBy(here.getX() - panFrom.getX(), here.getY() - panFrom.getY());
      panFrom = here;
    } else if (!free) {
      Point2D at = locate(event);
      act(() -> input.pointer().drag(at.getX(), at.getY()));
      if (!board.getLayoutBounds().contains(here)) {
        zoom.panBy(
            overshoot(here.getX(), board.getWidth()), overshoot(here.getY(), board.getHeight()));
      }
    }
  }

  private void release(MouseEvent event) {
    longPress.stop();
    if (event.getButton() != MouseButton.MIDDLE) {
      Point2D at = locate(event);
      act(() -> input.pointer().release(at.getX(), at.getY()));
    }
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
    Optional<Spot> before = input.cursor().flatMap(Sprite::spot);
    act(key);
    input.cursor().filter(on -> !on.spot().equals(before)).map(Sprite::box).ifPresent(zoom::reveal);
  }

  private void act(Runnable gesture) {
    Optional<Sprite> before = input.selected();
    gesture.run();
    if (input.selected().isPresent() && !input.selected().equals(before)) {
      sounds.accept(SoundRole.PICK);
    }
    refresh();
  }

  /** How far to pan for a drag that has left the board's area. */
  private static double overshoot(double at, double length) {
    return DRAG_THRESHOLD * (at < 0 ? 1 : at > length ? -1 : 0);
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
    public void play(Move move) {
      player.accept(move);
    }

    @Override
    public void reject(Sprite sprite) {
      animator.shake(sprite::equals);
      sounds.accept(SoundRole.REFUSE);
    }
  }
}
