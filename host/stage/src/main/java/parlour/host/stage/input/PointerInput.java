package parlour.host.stage.input;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import parlour.api.Direction;
import parlour.api.Gesture;
import parlour.api.Move;
import parlour.api.Shade;
import parlour.api.Sprite;
import parlour.host.stage.animation.Boxes;

/** Turns a press, its drag and its release into a move. Coordinates are in board units. */
public final class PointerInput {
  /** The share of a piece's size that it is pulled before it swaps with its neighbour. */
  private static final double SWAP_DISTANCE = 0.35;

  /** How much further one way than the other a swipe must go to count before it is released. */
  private static final double AXIS_RATIO = 1.4;

  /** A sprite under the pointer, and how far it has been carried from its box. */
  public record HeldSprite(Sprite sprite, double x, double y) {}

  private record Press(double x, double y, double threshold, @Nullable String key) {}

  private final InputTarget inputTarget;
  private final MoveBuilder moveBuilder;
  private @Nullable Press press;
  private boolean dragging;
  private double carriedX;
  private double carriedY;

  PointerInput(InputTarget inputTarget, MoveBuilder moveBuilder) {
    this.inputTarget = inputTarget;
    this.moveBuilder = moveBuilder;
  }

  /**
   * The main button, or a finger, comes down.
   *
   * @param threshold how far it must go to be a swipe or a drag
   */
  public void press(double x, double y, double threshold) {
    cancel();
    Optional<Sprite> target = hitAndHurry(x, y);
    boolean onlyTaps =
        !moveBuilder.makesPairs()
            && !moveBuilder.allows(Gesture.MARK)
            && !moveBuilder.allows(Gesture.SLIDE);
    if (onlyTaps) {
      target.ifPresent(moveBuilder::choose);
    } else {
      press = new Press(x, y, threshold, target.map(Sprite::key).orElse(null));
    }
  }

  /** The secondary button comes down. */
  public void pressSecondary(double x, double y) {
    cancel();
    moveBuilder.clear();
    hitAndHurry(x, y).ifPresent(moveBuilder::mark);
  }

  /** The press has lasted long enough to be a long one. */
  public void longPress() {
    if (!dragging && moveBuilder.allows(Gesture.MARK)) {
      pressed()
          .ifPresent(
              target -> {
                cancel();
                moveBuilder.mark(target);
              });
    }
  }

  /** It moves while it is down. */
  public void drag(double x, double y) {
    Press from = press;
    if (from == null) {
      return;
    }
    double right = x - from.x();
    double down = y - from.y();
    double along = Math.max(Math.abs(right), Math.abs(down));
    boolean clear = along >= AXIS_RATIO * Math.min(Math.abs(right), Math.abs(down));
    Optional<Sprite> held = pressed().filter(target -> moveBuilder.makesPairs());
    dragging |= along >= from.threshold();
    if (held.isEmpty()) {
      if (along >= from.threshold() && clear) {
        slide(right, down);
      }
    } else if (moveBuilder.allowsFreeDrag()) {
      carriedX = dragging ? right : 0;
      carriedY = dragging ? down : 0;
    } else if (along >= SWAP_DISTANCE * Boxes.side(held.get().box()) && clear) {
      swapWithNeighbour(held.get(), right, down);
    } else {
      double reach = SWAP_DISTANCE * Boxes.side(held.get().box());
      boolean across = Math.abs(right) >= Math.abs(down);
      carriedX = across ? Math.max(-reach, Math.min(reach, right)) : 0;
      carriedY = across ? 0 : Math.max(-reach, Math.min(reach, down));
    }
  }

  /** It comes up. */
  public void release(double x, double y) {
    drag(x, y);
    Press from = press;
    if (from == null) {
      return;
    }
    double right = x - from.x();
    double down = y - from.y();
    Optional<Sprite> start = pressed();
    Optional<Sprite> end = seenAt(x, y);
    boolean far = Math.max(Math.abs(right), Math.abs(down)) >= from.threshold();
    boolean stayed = !far || start.flatMap(Sprite::spot).equals(end.flatMap(Sprite::spot));
    if (start.isPresent() && moveBuilder.makesPairs() && !stayed) {
      drop(start.get(), end, right, down);
    } else if (far && moveBuilder.allows(Gesture.SLIDE)) {
      slide(right, down);
    } else if (start.isEmpty()) {
      moveBuilder.clear();
    } else if (stayed) {
      moveBuilder.choose(start.get());
    }
    cancel();
  }

  /** Forgets the press. */
  public void cancel() {
    press = null;
    dragging = false;
    carriedX = 0;
    carriedY = 0;
  }

  /** What a click here would name, unless that is covered. */
  public Optional<Sprite> hovered(double x, double y) {
    return seenAt(x, y)
        .filter(target -> moveBuilder.namesSpots() && !target.shades().contains(Shade.COVERED));
  }

  Optional<HeldSprite> held() {
    return pressed()
        .filter(target -> moveBuilder.makesPairs())
        .map(target -> new HeldSprite(target, carriedX, carriedY));
  }

  private void drop(Sprite held, Optional<Sprite> onto, double right, double down) {
    if (moveBuilder.allowsFreeDrag()) {
      moveBuilder.clear();
      onto.ifPresent(target -> moveBuilder.pair(held, target));
    } else {
      swapWithNeighbour(held, right, down);
    }
  }

  private void swapWithNeighbour(Sprite held, double right, double down) {
    cancel();
    moveBuilder
        .spots()
        .beside(held, direction(right, down))
        .ifPresent(next -> moveBuilder.pair(held, next));
  }

  private void slide(double right, double down) {
    if (moveBuilder.allows(Gesture.SLIDE)) {
      cancel();
      moveBuilder.play(new Move.Slide(direction(right, down)));
    }
  }

  // Hit-tests before hurrying, so that a click lands on what the player saw.
  private Optional<Sprite> hitAndHurry(double x, double y) {
    Optional<Sprite> target = seenAt(x, y);
    inputTarget.hurry();
    return target;
  }

  /** The sprite that shows at a point, as it is in the latest scene; none if it is gone by then. */
  private Optional<Sprite> seenAt(double x, double y) {
    return inputTarget.keyAt(x, y).flatMap(moveBuilder.spots()::withKey);
  }

  private Optional<Sprite> pressed() {
    return press == null ? Optional.empty() : moveBuilder.spots().withKey(press.key());
  }

  private static Direction direction(double right, double down) {
    if (Math.abs(right) >= Math.abs(down)) {
      return right < 0 ? Direction.LEFT : Direction.RIGHT;
    }
    return down < 0 ? Direction.UP : Direction.DOWN;
  }
}
