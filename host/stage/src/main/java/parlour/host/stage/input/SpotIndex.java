package parlour.host.stage.input;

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

/** The sprites of a scene that have a spot. */
public final class SpotIndex {
  private final Map<String, Sprite> byKey = new HashMap<>();
  private final Map<Spot, Sprite> topmost = new HashMap<>();
  private final List<Sprite> reachable;

  public SpotIndex(Scene scene) {
    for (Sprite sprite : scene.sprites()) {
      if (sprite.spot().isPresent()) {
        byKey.putIfAbsent(sprite.key(), sprite);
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
    if (move instanceof Move.Tap tap) {
      return List.of(tap.spot());
    } else if (move instanceof Move.Mark mark) {
      return List.of(mark.spot());
    } else if (move instanceof Move.Swap swap) {
      return List.of(swap.first(), swap.second());
    } else if (move instanceof Move.Drag drag) {
      return List.of(drag.from(), drag.to());
    }
    return List.of();
  }

  /** The topmost sprite that has this spot. */
  public Optional<Sprite> at(Spot spot) {
    return Optional.ofNullable(topmost.get(spot));
  }

  static Spot spot(Sprite target) {
    return target.spot().orElseThrow();
  }

  Optional<Sprite> withKey(@Nullable String key) {
    return Optional.ofNullable(byKey.get(key));
  }

  Optional<Sprite> beside(Sprite target, Direction direction) {
    Spot spot = spot(target);
    return spot.isOnGrid(Integer.MAX_VALUE, Integer.MAX_VALUE)
        ? at(spot.next(direction))
        : Optional.empty();
  }

  /** What the keyboard's cursor can stand on, in scene order. */
  List<Sprite> reachable() {
    return reachable;
  }
}
