package parlour.host.stage.input;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import parlour.api.Direction;
import parlour.api.Gesture;
import parlour.api.Move;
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

  /** Sets how moves are made, and cancels any selection. With no gestures, none are made. */
  public void allow(Set<Gesture> gestures) {
    moveBuilder.allow(gestures);
    pointer.cancel();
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
    pointer.hovered(x, y).ifPresent(cursor::put);
  }

  /** Shows the cursor, as when the keyboard brings the focus to the board. */
  public void showCursor() {
    showsCursor = true;
  }

  /** Puts the cursor on a spot, so that a hint can be followed with one key. */
  public void moveCursorTo(Spot spot) {
    spots().at(spot).ifPresent(cursor::put);
  }

  /** An arrow key: it slides, swaps the selected piece with its neighbour, or moves the cursor. */
  public void steer(Direction direction) {
    Optional<Sprite> selected = moveBuilder.selected();
    if (moveBuilder.allows(Gesture.SLIDE) && selected.isEmpty()) {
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
      atCursor(from -> KeyboardCursor.toward(direction, from, spots()).ifPresent(cursor::put));
    }
  }

  /**
   * Tab: moves the cursor in scene order.
   *
   * @return false past the first or last spot, where the focus should leave the board
   */
  public boolean tab(boolean forward) {
    List<Sprite> order = spots().reachable();
    if (!moveBuilder.namesSpots() || order.isEmpty()) {
      return false;
    }
    int next =
        cursor()
            .map(on -> order.indexOf(on) + (forward ? 1 : -1))
            .orElse(forward ? 0 : order.size() - 1);
    if (next < 0 || next >= order.size()) {
      return false;
    }
    showCursor();
    cursor.put(order.get(next));
    return true;
  }

  /** Enter: does what a click at the cursor would. */
  public void choose() {
    actAtCursor(moveBuilder::choose);
  }

  /** Shift and Enter: picks up what is at the cursor, even if it could be tapped. */
  public void pickUp() {
    actAtCursor(moveBuilder.makesPairs() ? moveBuilder::pickUp : moveBuilder::choose);
  }

  /** Marks what is at the cursor. */
  public void mark() {
    actAtCursor(moveBuilder::mark);
  }

  /** Cancels any selection or drag, and tells whether there was one. */
  public boolean deselect() {
    boolean held = held().isPresent();
    moveBuilder.clear();
    pointer.cancel();
    return held;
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

  /** What the cursor stands on, while it shows. */
  public Optional<Sprite> cursor() {
    return showsCursor && moveBuilder.namesSpots()
        ? cursor.on(spots(), inputTarget.latest())
        : Optional.empty();
  }

  /** The sprites of the latest scene that have a spot. */
  public SpotIndex spots() {
    return moveBuilder.spots();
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
