package parlour.host.stage.input;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import parlour.api.Direction;
import parlour.api.Gesture;
import parlour.api.Move;
import parlour.api.Shade;
import parlour.api.Spot;
import parlour.api.Sprite;

/** Turns pointer and key input into moves, by a mode's gestures. */
public final class BoardInput {
  private final InputTarget inputTarget;
  private final MoveBuilder moveBuilder;
  private final PointerInput pointer;
  private final KeyboardCursor cursor = new KeyboardCursor();
  private boolean showsCursor;

  public BoardInput(InputTarget inputTarget) {
    this.inputTarget = inputTarget;
    this.moveBuilder = new MoveBuilder(inputTarget);
    this.pointer = new PointerInput(inputTarget, moveBuilder);
  }

  /** Turns input on or off, as it is at first, and cancels any move that is half made. */
  public void setEnabled(boolean enabled) {
    moveBuilder.setEnabled(enabled);
    pointer.cancel();
  }

  /** Whether input makes moves. */
  public boolean isEnabled() {
    return moveBuilder.isEnabled();
  }

  /** Sets the mode, and the moves that the latest position lists. */
  public void setLegalMoves(LegalMoves legal) {
    moveBuilder.setLegalMoves(legal);
  }

  /** Whether input is on, and the mode has this gesture. */
  public boolean allows(Gesture gesture) {
    return moveBuilder.allows(gesture);
  }

  /** Forgets the selection and the cursor, for a new board. */
  public void reset() {
    deselect();
    cursor.reset();
  }

  /** The mouse or a finger. */
  public PointerInput pointer() {
    return pointer;
  }

  /** Hides the cursor while the pointer is in use, and leaves it where that was pressed. */
  public void pointAt(double x, double y) {
    showsCursor = false;
    pointer
        .spriteAt(x, y)
        .filter(sprite -> !sprite.shades().contains(Shade.COVERED))
        .ifPresent(cursor::put);
  }

  /** Shows the cursor, as when the keyboard brings the focus to the board. */
  public void showCursor() {
    showsCursor = true;
  }

  /** Puts the cursor on a spot, so that a hint can be followed with one key. */
  public void moveCursorTo(Spot spot) {
    spots().at(spot).ifPresent(cursor::put);
  }

  /** An arrow key: it draws on, slides, swaps the selected piece, or moves the cursor. */
  public void steer(Direction direction) {
    Optional<Sprite> selected = moveBuilder.selected();
    if (moveBuilder.stroke().isPresent()) {
      StrokeBuilder stroke = moveBuilder.stroke().get();
      spots()
          .at(stroke.end())
          .flatMap(end -> KeyboardCursor.toward(direction, end, spots()))
          .flatMap(Sprite::spot)
          .ifPresent(stroke::extendTo);
      moveCursorTo(stroke.end());
    } else if (allows(Gesture.SLIDE) && selected.isEmpty() && aimed().isEmpty()) {
      moveBuilder.play(new Move.Slide(direction));
    } else if (selected.isPresent() && !moveBuilder.allowsFreeDrag()) {
      showCursor();
      spots()
          .beside(selected.get(), direction)
          .ifPresent(
              next -> {
                cursor.put(next);
                moveBuilder.pair(selected.get(), next);
              });
    } else {
      moveCursor(direction);
    }
  }

  /** Shift and an arrow key: it draws a stroke, or else moves the cursor where an arrow slides. */
  public void steerShifted(Direction direction) {
    if (allows(Gesture.STROKE) && stroke().isEmpty() && aimed().isEmpty()) {
      actAtCursor(first -> moveBuilder.startStroke(first, false));
      stroke().ifPresent(started -> steer(direction));
    } else if (stroke().isPresent()) {
      steer(direction);
    } else {
      moveCursor(direction);
    }
  }

  /** Plays the stroke that is being drawn, if there is one. */
  public void finishStroke() {
    moveBuilder.finishStroke();
  }

  /**
   * Tab: moves the cursor in scene order; while a sprite is selected, only over its visible
   * targets.
   *
   * @return false past the first or last spot, where the focus should leave the board
   */
  public boolean tab(boolean forward) {
    List<Sprite> targets = targets();
    List<Sprite> order = targets.isEmpty() ? spots().reachable() : targets;
    if (!moveBuilder.namesSpots() || order.isEmpty() || stroke().isPresent()) {
      return false;
    }
    int at = cursor().map(order::indexOf).orElse(-1);
    int next = forward ? at + 1 : (at < 0 ? order.size() : at) - 1;
    if (targets.isEmpty() && (next < 0 || next >= order.size())) {
      return false;
    }
    showCursor();
    cursor.put(order.get(Math.floorMod(next, order.size())));
    return true;
  }

  /** Enter: plays the stroke that is being drawn, or does what a click at the cursor would. */
  public void choose() {
    if (stroke().isPresent()) {
      finishStroke();
    } else {
      actAtCursor(moveBuilder::choose);
    }
  }

  /**
   * Shift and Enter: picks up what is at the cursor even if it could be tapped, or starts a stroke.
   */
  public void pickUp() {
    if (stroke().isPresent() || aimed().isPresent()) {
      choose();
    } else if (allows(Gesture.STROKE) && cursor().filter(moveBuilder::canLift).isEmpty()) {
      actAtCursor(first -> moveBuilder.startStroke(first, false));
    } else {
      actAtCursor(moveBuilder.makesPairs() ? moveBuilder::pickUp : moveBuilder::choose);
    }
  }

  /** Marks what is at the cursor, or plays the stroke that is being drawn as a marking one. */
  public void mark() {
    if (stroke().isPresent() && allows(Gesture.MARK)) {
      moveBuilder.stroke().ifPresent(StrokeBuilder::setMarking);
      finishStroke();
    } else {
      actAtCursor(moveBuilder::mark);
    }
  }

  /** Types a key of the mode's keypad, at the cursor if the keypad has one. */
  public void type(String key) {
    if (moveBuilder.typesAtCursor()) {
      actAtCursor(target -> moveBuilder.play(new Move.Type(target.spot(), key)));
    } else if (allows(Gesture.TYPE)) {
      moveBuilder.play(new Move.Type(key));
    }
  }

  /** Has the next spot that is chosen make a {@link Move.UseAt} of this action. */
  public void aim(String action) {
    pointer.cancel();
    moveBuilder.aim(action);
  }

  /** Cancels any move that is half made, and tells whether there was one. */
  public boolean deselect() {
    boolean begun = held().isPresent() || stroke().isPresent() || aimed().isPresent();
    moveBuilder.clear();
    pointer.cancel();
    return begun;
  }

  /** The first of a pair, once it is chosen. */
  public Optional<Sprite> selected() {
    return moveBuilder.selected();
  }

  /** What is being pressed or carried, or else what is selected. */
  public Optional<PointerInput.HeldSprite> held() {
    return pointer
        .held()
        .or(() -> selected().map(sprite -> new PointerInput.HeldSprite(sprite, 0, 0)));
  }

  /** The stroke so far, while one is being drawn. */
  public Optional<Move.Stroke> stroke() {
    return moveBuilder.stroke().map(StrokeBuilder::move);
  }

  /** The action that is being aimed. */
  public Optional<String> aimed() {
    return moveBuilder.aimed();
  }

  /** Where to show that the held sprite can go, or an aimed action if it cannot hit most spots. */
  public List<Sprite> targets() {
    LegalMoves legal = moveBuilder.legal();
    List<Spot> targets =
        aimed()
            .map(legal::aimTargets)
            .filter(
                aims -> legal.mode().offersHints() && aims.size() <= spots().reachable().size() / 2)
            .or(() -> held().map(held -> legal.visibleDropTargets(SpotIndex.spot(held.sprite()))))
            .orElse(List.of());
    return spots().at(targets);
  }

  /** Whether a click or a drag on a sprite can move something, so that it should lift on hover. */
  public boolean isPlayable(Sprite sprite) {
    Spot spot = SpotIndex.spot(sprite);
    LegalMoves legal = moveBuilder.legal();
    if (aimed().isPresent()) {
      return legal.contains(new Move.UseAt(aimed().get(), spot));
    }
    return moveBuilder.canLift(sprite)
        || (moveBuilder.canTap(sprite) && !sprite.shades().contains(Shade.COVERED))
        || (allows(Gesture.MARK) && legal.contains(new Move.Mark(spot)));
  }

  /** The move to ask the game for a preview of, when the pointer is over {@code hovered}. */
  public Optional<Move> pendingMove(Optional<Sprite> hovered) {
    if (stroke().isPresent()) {
      return stroke().map(stroke -> stroke);
    }
    Optional<Sprite> focus = typesAtCursor() ? cursor() : hovered.or(this::cursor);
    return focus
        .flatMap(Sprite::spot)
        .map(spot -> aimed().<Move>map(id -> new Move.UseAt(id, spot)).orElse(new Move.Tap(spot)));
  }

  /** Whether the cursor is where keys type, and so always shows. */
  public boolean typesAtCursor() {
    return moveBuilder.typesAtCursor();
  }

  /** What the cursor stands on, while it shows. */
  public Optional<Sprite> cursor() {
    return (showsCursor && moveBuilder.namesSpots()) || typesAtCursor()
        ? cursor.on(spots(), inputTarget.latest())
        : Optional.empty();
  }

  /** The sprites of the latest scene that have a spot. */
  public SpotIndex spots() {
    return moveBuilder.spots();
  }

  private void moveCursor(Direction direction) {
    atCursor(from -> KeyboardCursor.toward(direction, from, spots()).ifPresent(cursor::put));
  }

  private void actAtCursor(Consumer<Sprite> act) {
    atCursor(
        target -> {
          inputTarget.hurry();
          cursor.put(target);
          act.accept(target);
        });
  }

  // The first key only shows the cursor: nobody should act on a place that they cannot see.
  private void atCursor(Consumer<Sprite> act) {
    Optional<Sprite> on = cursor();
    showCursor();
    on.ifPresent(act);
  }
}
