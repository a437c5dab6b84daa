package parlour.host.cli.check;

import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import parlour.api.Box;
import parlour.api.Gesture;
import parlour.api.Mode;
import parlour.api.Move;
import parlour.api.Scene;
import parlour.api.Shade;
import parlour.api.Spot;
import parlour.api.Sprite;
import parlour.api.Status;

/** Which moves a player could make in one scene, by both pointer and keyboard. */
final class MoveReachability {
  /** Each sprite is tried at this many points across, and as many down. */
  private static final int SAMPLES_PER_SIDE = 7;

  private final Mode mode;
  private final Status status;
  private final Scene scene;
  private final Set<Spot> spots = new HashSet<>();

  MoveReachability(Mode mode, Status status, Scene scene) {
    this.mode = mode;
    this.status = status;
    this.scene = scene;
    List<Sprite> upward =
        scene.sprites().stream()
            .filter(sprite -> sprite.spot().isPresent())
            .sorted(Comparator.comparingInt(Sprite::depth))
            .toList();
    for (int i = 0; i < upward.size(); i++) {
      Sprite sprite = upward.get(i);
      if (!sprite.shades().contains(Shade.COVERED)
          && isVisible(sprite.box(), upward.subList(i + 1, upward.size()))) {
        spots.add(sprite.spot().orElseThrow());
      }
    }
  }

  /** What keeps a player from making a move that is listed among this many. */
  Optional<ViolationKind> whyUnreachable(Move move, int listed) {
    if (move instanceof Move.Use) {
      return unless(hasButton(move), ViolationKind.NO_BUTTON);
    } else if (status != Status.PLAYING) {
      return Optional.of(ViolationKind.MOVE_AFTER_END);
    } else if (move instanceof Move.Tap tap) {
      return requireGesture(Gesture.TAP, tap.spot());
    } else if (move instanceof Move.Mark mark) {
      return requireGesture(Gesture.MARK, mark.spot());
    } else if (move instanceof Move.Drag drag) {
      return requireGesture(Gesture.DRAG, drag.from(), drag.to());
    } else if (move instanceof Move.Swap swap) {
      boolean near = swap.first().isBeside(swap.second()) && has(Gesture.SWAP_NEIGHBOURS);
      return requireGesture(
          near ? Gesture.SWAP_NEIGHBOURS : Gesture.SWAP_ANY, swap.first(), swap.second());
    } else if (move instanceof Move.Slide) {
      return requireGesture(Gesture.SLIDE);
    }
    return unless(mode.tick().isPresent() || listed == 1, ViolationKind.STRAY_TICK);
  }

  private boolean hasButton(Move move) {
    return mode.actions().stream()
        .filter(action -> action.key().isPresent() || status != Status.PLAYING)
        .anyMatch(action -> action.move().equals(move));
  }

  private Optional<ViolationKind> requireGesture(Gesture gesture, Spot... named) {
    return unless(has(gesture), ViolationKind.NO_GESTURE)
        .or(() -> unless(spots.containsAll(List.of(named)), ViolationKind.NO_SPRITE));
  }

  private boolean has(Gesture gesture) {
    return mode.gestures().contains(gesture);
  }

  private boolean isVisible(Box box, List<Sprite> above) {
    Box board = new Box(0, 0, scene.width(), scene.height());
    for (int aim = 0; aim < SAMPLES_PER_SIDE * SAMPLES_PER_SIDE; aim++) {
      int row = aim / SAMPLES_PER_SIDE;
      double x = box.x() + box.width() * (aim % SAMPLES_PER_SIDE + 0.5) / SAMPLES_PER_SIDE;
      double y = box.y() + box.height() * (row + 0.5) / SAMPLES_PER_SIDE;
      if (contains(board, x, y) && above.stream().noneMatch(other -> contains(other.box(), x, y))) {
        return true;
      }
    }
    return false;
  }

  private static boolean contains(Box box, double x, double y) {
    return x >= box.x() && x < box.x() + box.width() && y >= box.y() && y < box.y() + box.height();
  }

  private static Optional<ViolationKind> unless(boolean fine, ViolationKind kind) {
    return fine ? Optional.empty() : Optional.of(kind);
  }
}
