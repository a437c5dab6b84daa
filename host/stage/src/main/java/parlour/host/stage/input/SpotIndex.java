package parlour.host.stage.input;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import parlour.api.Direction;
import parlour.api.Move;
import parlour.api.Scene;
import parlour.api.Shade;
import parlour.api.Spot;
import parlour.api.Sprite;
import parlour.host.base.kind.MoveKind;

/** The sprites of a scene that have a spot. */
public final class SpotIndex {
  private final Map<String, Sprite> byKey = new HashMap<>();
  private final Map<Spot, Sprite> topmost = new HashMap<>();
  private final Map<Spot, List<Sprite>> bySpot = new HashMap<>();
  private final List<Sprite> reachable;

  public SpotIndex(Scene scene) {
    for (Sprite sprite : scene.sprites()) {
      if (sprite.spot().isPresent()) {
        byKey.putIfAbsent(sprite.key(), sprite);
        bySpot.computeIfAbsent(spot(sprite), spot -> new ArrayList<>()).add(sprite);
        topmost.merge(
            spot(sprite), sprite, (under, over) -> over.depth() >= under.depth() ? over : under);
      }
    }
    // A spot's place in the Tab order is that of its first sprite, which is often its cell.
    reachable =
        scene.sprites().stream()
            .flatMap(sprite -> sprite.spot().stream())
            .distinct()
            .flatMap(spot -> at(spot).stream())
            .filter(sprite -> !sprite.shades().contains(Shade.COVERED))
            .toList();
  }

  /** The spots that a move names, in its own order. */
  public static List<Spot> namedBy(Move move) {
    return switch (MoveKind.of(move)) {
      case TAP -> List.of(((Move.Tap) move).spot());
      case MARK -> List.of(((Move.Mark) move).spot());
      case SWAP -> List.of(((Move.Swap) move).first(), ((Move.Swap) move).second());
      case DRAG -> List.of(((Move.Drag) move).from(), ((Move.Drag) move).to());
      case USE_AT -> List.of(((Move.UseAt) move).spot());
      case STROKE -> ((Move.Stroke) move).path();
      case TYPE -> ((Move.Type) move).spot().stream().toList();
      case SLIDE, USE, TICK -> List.of();
    };
  }

  /** The topmost sprite that has this spot. */
  public Optional<Sprite> at(Spot spot) {
    return Optional.ofNullable(topmost.get(spot));
  }

  /** The topmost sprite of each spot that has any. */
  public List<Sprite> at(List<Spot> spots) {
    return spots.stream().flatMap(spot -> at(spot).stream()).toList();
  }

  List<Sprite> allAt(Spot spot) {
    return bySpot.getOrDefault(spot, List.of());
  }

  static boolean isCell(Spot spot) {
    return spot.isOnGrid(Integer.MAX_VALUE, Integer.MAX_VALUE);
  }

  static Spot spot(Sprite target) {
    return target.spot().orElseThrow();
  }

  Optional<Sprite> withKey(@Nullable String key) {
    return Optional.ofNullable(byKey.get(key));
  }

  Optional<Sprite> beside(Sprite target, Direction direction) {
    Spot spot = spot(target);
    return isCell(spot) ? at(spot.next(direction)) : Optional.empty();
  }

  /** What the keyboard's cursor can stand on, in scene order. */
  List<Sprite> reachable() {
    return reachable;
  }
}
