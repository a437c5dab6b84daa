package parlour.host.stage.input;

import java.util.Comparator;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import parlour.api.Box;
import parlour.api.Direction;
import parlour.api.Scene;
import parlour.api.Sprite;
import parlour.host.stage.motion.Boxes;

/** The keyboard's place on the board. It knows nothing of legal moves, so it gives none away. */
final class Cursor {
  /** How much a step to the side counts against a sprite, compared with a step ahead. */
  private static final double DRIFT = 2.5;

  private @Nullable Sprite place;

  /** What it stands on: its spot if that can still be reached, and else the nearest that can. */
  Optional<Sprite> on(Targets targets, Scene scene) {
    Sprite last = place;
    Box near = last == null ? new Box(0, 0, scene.width(), scene.height()) : last.box();
    return targets.reachable().stream()
        .min(
            Comparator.comparingDouble(
                sprite ->
                    last != null && sprite.spot().equals(last.spot())
                        ? -1
                        : Boxes.distance(near, sprite.box())));
  }

  void put(Sprite target) {
    place = target;
  }

  void forget() {
    place = null;
  }

  /** The best of the sprites that lie this way from {@code from}. */
  static Optional<Sprite> toward(Direction direction, Sprite from, Targets targets) {
    double least = Boxes.side(from.box()) / 4;
    return targets.reachable().stream()
        .filter(sprite -> ahead(direction.columns(), direction.rows(), from, sprite) > least)
        .min(
            Comparator.comparingDouble(
                sprite ->
                    ahead(direction.columns(), direction.rows(), from, sprite)
                        + DRIFT
                            * Math.abs(
                                ahead(direction.rows(), direction.columns(), from, sprite))));
  }

  private static double ahead(int right, int down, Sprite from, Sprite to) {
    return right * (Boxes.middleX(to.box()) - Boxes.middleX(from.box()))
        + down * (Boxes.middleY(to.box()) - Boxes.middleY(from.box()));
  }
}
