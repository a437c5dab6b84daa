package parlour.host.stage.input;

import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import parlour.api.Box;
import parlour.api.Direction;
import parlour.api.Gesture;
import parlour.api.Move;
import parlour.api.Sprite;
import parlour.host.stage.animation.Boxes;
import parlour.host.stage.animation.SpriteParents;

/** Turns a press, its drag and its release into a move. Coordinates are in board units. */
public final class PointerInput {
  /** The share of a piece's size that it is pulled before it swaps with its neighbour. */
  private static final double SWAP_DISTANCE = 0.35;

  /** How much further one way than the other a swipe must go to count before it is released. */
  private static final double AXIS_RATIO = 1.4;

  /**
   * A fast pointer reports few positions, so the line between them is sampled this often a spot.
   */
  private static final int STROKE_SAMPLES = 4;

  private static final int MAX_STROKE_SAMPLES = 400;

  /** A sprite under the pointer, and how far it has been carried from its box. */
  public record HeldSprite(Sprite sprite, double x, double y) {}

  private record Press(double x, double y, double threshold, @Nullable String key) {}

  private final InputTarget inputTarget;
  private final MoveBuilder moveBuilder;
  private @Nullable Press press;
  private double lastX;
  private double lastY;
  private double furthest;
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
    Optional<Sprite> target = hitAndHurry(x, y);
    boolean onlyTaps =
        !moveBuilder.makesPairs()
            && Stream.of(Gesture.MARK, Gesture.SLIDE, Gesture.STROKE)
                .noneMatch(moveBuilder::allows);
    if (onlyTaps || moveBuilder.aimed().isPresent()) {
      target.ifPresent(moveBuilder::choose);
      return;
    }
    press = new Press(x, y, threshold, target.map(Sprite::key).orElse(null));
    if (moveBuilder.allows(Gesture.STROKE) && moveBuilder.selected().isEmpty()) {
      target
          .filter(sprite -> !moveBuilder.canLift(sprite))
          .ifPresent(sprite -> moveBuilder.startStroke(sprite, false));
    }
  }

  /** The secondary button comes down. It cancels an aim or a stroke, and otherwise marks. */
  public void pressSecondary(double x, double y) {
    boolean cancels = moveBuilder.aimed().isPresent() || moveBuilder.stroke().isPresent();
    moveBuilder.clear();
    Optional<Sprite> target = hitAndHurry(x, y).filter(sprite -> !cancels);
    if (target.isPresent()
        && moveBuilder.allows(Gesture.STROKE)
        && moveBuilder.allows(Gesture.MARK)) {
      press = new Press(x, y, 0, null);
      moveBuilder.startStroke(target.get(), true);
    } else {
      target.ifPresent(moveBuilder::mark);
    }
  }

  /** The press has lasted long enough to be a long one: it marks, or its stroke does. */
  public void longPress() {
    if (press == null || furthest >= press.threshold() || !moveBuilder.allows(Gesture.MARK)) {
      return;
    }
    Optional<Sprite> target = pressed();
    if (moveBuilder.stroke().isPresent()) {
      moveBuilder.stroke().get().setMarking();
    } else if (target.isPresent()) {
      cancel();
      moveBuilder.mark(target.get());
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
    furthest = Math.max(furthest, along);
    Optional<Sprite> held = pressed().filter(moveBuilder::canLift);
    if (moveBuilder.stroke().isPresent()) {
      draw(moveBuilder.stroke().get(), x, y);
    } else if (held.isEmpty()) {
      if (along >= from.threshold() && (clear || !moveBuilder.allows(Gesture.SLIDE))) {
        slideOrReject(right, down, seenAt(x, y));
      }
    } else if (moveBuilder.allowsFreeDrag()) {
      carriedX = furthest >= from.threshold() ? right : 0;
      carriedY = furthest >= from.threshold() ? down : 0;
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
    Optional<Sprite> held = start.filter(moveBuilder::canLift);
    Optional<Sprite> end = seenAt(x, y);
    boolean far = Math.max(Math.abs(right), Math.abs(down)) >= from.threshold();
    boolean stayed = !far || start.flatMap(Sprite::spot).equals(end.flatMap(Sprite::spot));
    if (moveBuilder.stroke().isPresent()) {
      moveBuilder.finishStroke();
    } else if (held.isPresent() && moveBuilder.allowsFreeDrag() && furthest >= from.threshold()) {
      drop(held.get(), end, stayed);
    } else if (held.isPresent() && !stayed) {
      swapWithNeighbour(held.get(), right, down);
    } else if (far && moveBuilder.allows(Gesture.SLIDE)) {
      slideOrReject(right, down, end);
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
    furthest = 0;
    carriedX = 0;
    carriedY = 0;
  }

  /** Whether moving the pointer now may make a move. If not, it is free to pan the board. */
  public boolean usesDrag() {
    return press != null
        && (moveBuilder.stroke().isPresent()
            || moveBuilder.allows(Gesture.SLIDE)
            || held().isPresent());
  }

  /** What a click here would name. */
  public Optional<Sprite> spriteAt(double x, double y) {
    return seenAt(x, y).filter(target -> moveBuilder.namesSpots());
  }

  Optional<HeldSprite> held() {
    return pressed()
        .filter(moveBuilder::canLift)
        .map(target -> new HeldSprite(target, carriedX, carriedY));
  }

  static Direction direction(double right, double down) {
    if (Math.abs(right) >= Math.abs(down)) {
      return right < 0 ? Direction.LEFT : Direction.RIGHT;
    }
    return down < 0 ? Direction.UP : Direction.DOWN;
  }

  private void draw(StrokeBuilder stroke, double x, double y) {
    if (stroke.isStraight()) {
      stroke.pointAt(x, y, moveBuilder.spots());
      return;
    }
    double side =
        moveBuilder.spots().at(stroke.end()).map(end -> Boxes.side(end.box())).orElse(1.0);
    double spots = Math.hypot(x - lastX, y - lastY) / side;
    int samples = (int) Math.min(MAX_STROKE_SAMPLES, Math.ceil(STROKE_SAMPLES * spots));
    for (int sample = 1; sample <= samples; sample++) {
      double share = (double) sample / samples;
      seenAt(lastX + (x - lastX) * share, lastY + (y - lastY) * share)
          .flatMap(Sprite::spot)
          .ifPresent(stroke::extendTo);
    }
    lastX = x;
    lastY = y;
  }

  private void drop(Sprite held, Optional<Sprite> under, boolean stayed) {
    Set<String> carried = SpriteParents.withDescendants(held.key(), inputTarget.latest());
    Optional<Sprite> over =
        under.filter(
            sprite -> !carried.contains(sprite.key()) && !sprite.spot().equals(held.spot()));
    Box dragged = held.box().shift(carriedX, carriedY);
    Optional<Sprite> target =
        over.filter(sprite -> moveBuilder.isLegalPair(held, sprite))
            .or(
                () ->
                    DropSnapping.nearest(
                        held.box(), dragged, moveBuilder.dropTargets(held), over.isPresent()))
            .or(() -> over.filter(sprite -> !stayed));
    if (target.isPresent()) {
      moveBuilder.pair(held, target.get());
    } else if (stayed && furthest < Boxes.side(held.box()) / 2) {
      // An unsteady click, and not a drag that was taken back.
      moveBuilder.choose(held);
    } else {
      moveBuilder.clear();
    }
  }

  private void swapWithNeighbour(Sprite held, double right, double down) {
    cancel();
    moveBuilder
        .spots()
        .beside(held, direction(right, down))
        .ifPresent(next -> moveBuilder.pair(held, next));
  }

  /**
   * Answers a drag that holds nothing. One that stays on a sprite that can be tapped is a click.
   */
  private void slideOrReject(double right, double down, Optional<Sprite> under) {
    Optional<Sprite> start = pressed();
    if (moveBuilder.allows(Gesture.SLIDE)) {
      cancel();
      moveBuilder.play(new Move.Slide(direction(right, down)));
    } else if (moveBuilder.makesPairs()
        && start.isPresent()
        && !(start.equals(under) && moveBuilder.canTap(start.get()))) {
      cancel();
      inputTarget.reject(start.get());
    }
  }

  // Hit-tests before hurrying, so that a click lands on what the player saw.
  private Optional<Sprite> hitAndHurry(double x, double y) {
    cancel();
    lastX = x;
    lastY = y;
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
}
