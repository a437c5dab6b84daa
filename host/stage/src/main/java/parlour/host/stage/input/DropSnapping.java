package parlour.host.stage.input;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import parlour.api.Box;
import parlour.api.Sprite;
import parlour.host.stage.animation.Boxes;

/** Finds the legal target that a drop or a click was meant for. */
final class DropSnapping {
  /** Over another spot, how much of the dragged sprite's area must lie on a target. */
  private static final double MIN_OVERLAP = 0.1;

  private DropSnapping() {}

  /**
   * The target nearest to a dragged sprite, if that is near enough, and nearer than its start.
   *
   * @param overSpot whether the pointer is on some other spot, which the player may well mean
   */
  static Optional<Sprite> nearest(Box start, Box dragged, List<Sprite> targets, boolean overSpot) {
    ToDoubleFunction<Sprite> distance = target -> distance(dragged, target.box());
    return targets.stream()
        .filter(target -> isNear(dragged, target.box(), overSpot))
        .filter(target -> distance.applyAsDouble(target) < Boxes.distance(dragged, start))
        .min(Comparator.comparingDouble(distance));
  }

  /** The target that a chosen sprite lies on, such as the zone of the pile that it is in. */
  static Optional<Sprite> under(Sprite chosen, List<Sprite> targets) {
    Box centre = Box.around(chosen.box().centreX(), chosen.box().centreY(), 1e-6, 1e-6);
    return targets.stream()
        .filter(target -> overlapX(centre, target.box()) > 0 && overlapY(centre, target.box()) > 0)
        .min(Comparator.comparingDouble(target -> Boxes.distance(centre, target.box())));
  }

  private static boolean isNear(Box dragged, Box target, boolean overSpot) {
    double across = overlapX(dragged, target);
    double down = overlapY(dragged, target);
    return overSpot
        ? across > 0 && across * down >= MIN_OVERLAP * dragged.width() * dragged.height()
        : across > -dragged.width() / 2 && down > -dragged.height();
  }

  /** How far a box is from lying within a larger target, or from being centred on any other. */
  private static double distance(Box box, Box target) {
    double slackX = Math.max(0, target.width() - box.width()) / 2;
    double slackY = Math.max(0, target.height() - box.height()) / 2;
    return Math.hypot(
        Math.max(0, Math.abs(box.centreX() - target.centreX()) - slackX),
        Math.max(0, Math.abs(box.centreY() - target.centreY()) - slackY));
  }

  /** Negative where there is a gap. */
  private static double overlapX(Box one, Box other) {
    return Math.min(one.x() + one.width(), other.x() + other.width())
        - Math.max(one.x(), other.x());
  }

  private static double overlapY(Box one, Box other) {
    return Math.min(one.y() + one.height(), other.y() + other.height())
        - Math.max(one.y(), other.y());
  }
}
