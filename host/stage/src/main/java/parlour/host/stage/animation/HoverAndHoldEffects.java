package parlour.host.stage.animation;

import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import parlour.api.Box;
import parlour.api.Sprite;
import parlour.host.art.script.Pose;
import parlour.host.art.script.SpriteEffect;

/** Lifts the sprite under the pointer, and repeats the {@code held} effect on a selected one. */
final class HoverAndHoldEffects {
  private static final double LIFT_MILLIS = 80;
  private static final double LIFT = 0.04;
  // A piece that is left selected comes to rest, so that the board can stop drawing.
  private static final double WOBBLE_MILLIS = 6_000;

  private final Map<String, Double> lifts = new HashMap<>();
  private @Nullable String hovered;
  private Set<String> held = Set.of();
  private SpriteEffect wobble = SpriteEffect.NONE;
  private double heldFor;
  private double carriedX;
  private double carriedY;

  void hover(@Nullable String key) {
    hovered = key;
    if (key != null) {
      lifts.putIfAbsent(key, 0.0);
    }
  }

  void hold(Set<String> keys, SpriteEffect wobble, double x, double y) {
    heldFor = keys.equals(held) ? heldFor : 0;
    held = keys;
    this.wobble = wobble;
    carriedX = x;
    carriedY = y;
  }

  Set<String> held() {
    return held;
  }

  /** Where the held sprite has been carried to from this box. */
  Box carry(Box box) {
    return box.shift(carriedX, carriedY);
  }

  void advance(double millis) {
    heldFor += millis;
    double step = millis / LIFT_MILLIS;
    lifts.replaceAll((key, lift) -> key.equals(hovered) ? Math.min(1, lift + step) : lift - step);
    lifts.entrySet().removeIf(lift -> lift.getValue() <= 0 && !lift.getKey().equals(hovered));
  }

  boolean isMoving() {
    return isWobbling()
        || lifts.entrySet().stream()
            .anyMatch(lift -> !lift.getKey().equals(hovered) || lift.getValue() < 1);
  }

  boolean affects(String key) {
    return held.contains(key) || lifts.containsKey(key);
  }

  Pose pose(Sprite sprite) {
    if (held.contains(sprite.key())) {
      double time = isWobbling() ? heldFor % wobble.millis() / wobble.millis() : 0;
      Pose carried = new Pose(carriedX, carriedY, 1, 1, 0, 1);
      // Each sprite of a group would turn about its own centre, and the group would come apart.
      return held.size() > 1 ? carried : wobble.pose(wobble.easing().at(time)).and(carried);
    }
    Double lift = lifts.get(sprite.key());
    // A lift with no growth keeps the picture on whole pixels, and so as sharp as at rest.
    return lift == null
        ? Pose.PLAIN
        : new Pose(0, -LIFT * lift * Boxes.side(sprite.box()), 1, 1, 0, 1);
  }

  private boolean isWobbling() {
    return !held.isEmpty()
        && wobble.millis() > 0
        && heldFor < Math.ceil(WOBBLE_MILLIS / wobble.millis()) * wobble.millis();
  }
}
