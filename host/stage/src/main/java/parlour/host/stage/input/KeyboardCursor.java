package parlour.host.stage.input;

import java.util.Comparator;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import parlour.api.Box;
import parlour.api.Direction;
import parlour.api.Scene;
import parlour.api.Sprite;
import parlour.host.stage.animation.Boxes;

/** The keyboard's place on the board. It knows nothing of legal moves, so it gives none away. */
final class KeyboardCursor {
  /** How much sideways distance counts against a sprite, compared with distance ahead. */
  private static final double SIDEWAYS_PENALTY = 2.5;

  private @Nullable Sprite current;

  /** What it stands on: its spot if that can still be reached, and else the nearest that can. */
  Optional<Sprite> on(SpotIndex spots, Scene scene) {
    Sprite last = current;
    Box near = last == null ? new Box(0, 0, scene.width(), scene.height()) : last.box();
    return spots.reachable().stream()
        .min(
            Comparator.comparingDouble(
                sprite ->
                    last != null && sprite.spot().equals(last.spot())
                        ? -1
                        : Boxes.distance(near, sprite.box())));
  }

  void put(Sprite target) {
    current = target;
  }

  void reset() {
    current = null;
  }

  /** The best of the sprites that lie this way from {@code from}. */
  static Optional<Sprite> toward(Direction direction, Sprite from, SpotIndex spots) {
    double least = Boxes.side(from.box()) / 4;
    return spots.reachable().stream()
        .filter(sprite -> ahead(direction.columns(), direction.rows(), from, sprite) > least)
        .min(
            Comparator.comparingDouble(
                sprite ->
                    ahead(direction.columns(), direction.rows(), from, sprite)
                        + SIDEWAYS_PENALTY
                            * Math.abs(
                                ahead(direction.rows(), direction.columns(), from, sprite))));
  }

  private static double ahead(int right, int down, Sprite from, Sprite to) {
    return right * (to.box().centreX() - from.box().centreX())
        + down * (to.box().centreY() - from.box().centreY());
  }
}
