package parlour.host.stage.input;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import parlour.api.Direction;
import parlour.api.Gesture;
import parlour.api.Move;
import parlour.api.Shade;
import parlour.api.Sprite;
import parlour.host.stage.motion.Boxes;

/** The mouse or a finger, from a press to its release. Places are in board units. */
public final class Pointer {
  /** The share of a piece's size that it is pulled before it swaps with its neighbour. */
  private static final double PULL = 0.35;

  /** How much further one way than the other a swipe must go to count before it is released. */
  private static final double CLEARLY = 1.4;

  /** A sprite under the pointer, and how far it has been carried from its box. */
  public record Grip(Sprite sprite, double x, double y) {}

  private record Press(double x, double y, double threshold, @Nullable String key) {}

  private final Felt felt;
  private final Selection selection;
  private @Nullable Press press;
  private boolean dragging;
  private double carriedX;
  private double carriedY;

  Pointer(Felt felt, Selection selection) {
    this.felt = felt;
    this.selection = selection;
  }

  /**
   * The main button, or a finger, comes down.
   *
   * @param threshold how far it must go to be a swipe or a drag
   */
  public void press(double x, double y, double threshold) {
    cancel();
    Optional<Sprite> target = touch(x, y);
    boolean onlyTaps =
        !selection.makesPairs()
            && !selection.allows(Gesture.MARK)
            && !selection.allows(Gesture.SLIDE);
    if (onlyTaps) {
      target.ifPresent(selection::choose);
    } else {
      press = new Press(x, y, threshold, target.map(Sprite::key).orElse(null));
    }
  }

  /** The secondary button comes down. */
  public void pressSecondary(double x, double y) {
    cancel();
    selection.clear();
    touch(x, y).ifPresent(selection::mark);
  }

  /** The press has lasted long enough to be a long one. */
  public void linger() {
    if (!dragging && selection.allows(Gesture.MARK)) {
      pressed()
          .ifPresent(
              target -> {
                cancel();
                selection.mark(target);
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
    boolean clear = along >= CLEARLY * Math.min(Math.abs(right), Math.abs(down));
    Optional<Sprite> held = pressed().filter(target -> selection.makesPairs());
    dragging |= along >= from.threshold();
    if (held.isEmpty()) {
      if (along >= from.threshold() && clear) {
        slide(right, down);
      }
    } else if (selection.carries()) {
      carriedX = dragging ? right : 0;
      carriedY = dragging ? down : 0;
    } else if (along >= PULL * Boxes.side(held.get().box()) && clear) {
      swapWithNeighbour(held.get(), right, down);
    } else {
      double reach = PULL * Boxes.side(held.get().box());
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
    if (start.isPresent() && selection.makesPairs() && !stayed) {
      drop(start.get(), end, right, down);
    } else if (far && selection.allows(Gesture.SLIDE)) {
      slide(right, down);
    } else if (start.isEmpty()) {
      selection.clear();
    } else if (stayed) {
      selection.choose(start.get());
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
        .filter(target -> selection.namesSpots() && !target.shades().contains(Shade.COVERED));
  }

  Optional<Grip> grip() {
    return pressed()
        .filter(target -> selection.makesPairs())
        .map(target -> new Grip(target, carriedX, carriedY));
  }

  private void drop(Sprite held, Optional<Sprite> onto, double right, double down) {
    if (selection.carries()) {
      selection.clear();
      onto.ifPresent(target -> selection.pair(held, target));
    } else {
      swapWithNeighbour(held, right, down);
    }
  }

  private void swapWithNeighbour(Sprite held, double right, double down) {
    cancel();
    selection
        .targets()
        .beside(held, direction(right, down))
        .ifPresent(next -> selection.pair(held, next));
  }

  private void slide(double right, double down) {
    if (selection.allows(Gesture.SLIDE)) {
      cancel();
      selection.play(new Move.Slide(direction(right, down)));
    }
  }

  // First what the player saw, and only then the hurry that changes the picture.
  private Optional<Sprite> touch(double x, double y) {
    Optional<Sprite> target = seenAt(x, y);
    felt.hurry();
    return target;
  }

  /** The sprite that shows at a point, as it is in the latest scene; none if it is gone by then. */
  private Optional<Sprite> seenAt(double x, double y) {
    return felt.keyAt(x, y).flatMap(selection.targets()::withKey);
  }

  private Optional<Sprite> pressed() {
    return press == null ? Optional.empty() : selection.targets().withKey(press.key());
  }

  private static Direction direction(double right, double down) {
    if (Math.abs(right) >= Math.abs(down)) {
      return right < 0 ? Direction.LEFT : Direction.RIGHT;
    }
    return down < 0 ? Direction.UP : Direction.DOWN;
  }
}
