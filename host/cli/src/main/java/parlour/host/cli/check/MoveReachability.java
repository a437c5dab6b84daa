package parlour.host.cli.check;

import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import parlour.api.Box;
import parlour.api.Gesture;
import parlour.api.Keypad;
import parlour.api.Mode;
import parlour.api.Move;
import parlour.api.Scene;
import parlour.api.Shade;
import parlour.api.Spot;
import parlour.api.Sprite;
import parlour.api.Status;
import parlour.host.base.kind.MoveKind;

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
    if (status != Status.PLAYING && !(move instanceof Move.Use)) {
      return Optional.of(ViolationKind.MOVE_AFTER_END);
    } else if (!MoveGestures.of(mode, move).map(mode.gestures()::contains).orElse(true)) {
      return Optional.of(ViolationKind.NO_GESTURE);
    }
    return switch (MoveKind.of(move)) {
      case TAP -> requireSprites(((Move.Tap) move).spot());
      case MARK -> requireSprites(((Move.Mark) move).spot());
      case SWAP -> requireSprites(((Move.Swap) move).first(), ((Move.Swap) move).second());
      case DRAG -> requireSprites(((Move.Drag) move).from(), ((Move.Drag) move).to());
      case SLIDE -> Optional.empty();
      case USE -> requireButton(((Move.Use) move).action(), /* aimed= */ false);
      case USE_AT ->
          requireButton(((Move.UseAt) move).action(), /* aimed= */ true)
              .or(() -> requireSprites(((Move.UseAt) move).spot()));
      case STROKE -> whyUnreachable((Move.Stroke) move);
      case TYPE -> whyUnreachable((Move.Type) move);
      case TICK -> unless(mode.tick().isPresent() || listed == 1, ViolationKind.STRAY_TICK);
    };
  }

  private Optional<ViolationKind> whyUnreachable(Move.Stroke stroke) {
    return unless(
            !stroke.marking() || mode.gestures().contains(Gesture.MARK), ViolationKind.NO_GESTURE)
        .or(() -> requireSprites(stroke.path().toArray(Spot[]::new)));
  }

  private Optional<ViolationKind> whyUnreachable(Move.Type typed) {
    List<String> keys = mode.keypad().map(Keypad::keys).orElse(List.of());
    boolean hasKeys =
        keys.contains(typed.text())
            || typed.text().codePoints().mapToObj(Character::toString).allMatch(keys::contains);
    boolean hasCursor = mode.keypad().filter(Keypad::cursor).isPresent();
    return unless(hasKeys && hasCursor == typed.spot().isPresent(), ViolationKind.NO_KEY)
        .or(() -> typed.spot().flatMap(this::requireSprites));
  }

  private Optional<ViolationKind> requireButton(String id, boolean aimed) {
    return unless(
        mode.actions().stream()
            .filter(action -> action.id().equals(id))
            .anyMatch(
                action ->
                    status != Status.PLAYING
                        || (action.key().isPresent() && action.aimed() == aimed)),
        ViolationKind.NO_BUTTON);
  }

  private Optional<ViolationKind> requireSprites(Spot... named) {
    return unless(spots.containsAll(List.of(named)), ViolationKind.NO_SPRITE);
  }

  private boolean isVisible(Box box, List<Sprite> above) {
    Box board = new Box(0, 0, scene.width(), scene.height());
    for (int sample = 0; sample < SAMPLES_PER_SIDE * SAMPLES_PER_SIDE; sample++) {
      int row = sample / SAMPLES_PER_SIDE;
      double x = box.x() + box.width() * (sample % SAMPLES_PER_SIDE + 0.5) / SAMPLES_PER_SIDE;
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
