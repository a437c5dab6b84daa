package parlour.host.stage.motion;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import parlour.api.Box;
import parlour.api.Look;
import parlour.api.Scene;
import parlour.api.Sprite;
import parlour.api.Surface;
import parlour.host.core.script.Effect;
import parlour.host.core.script.Event;

/** Compares two scenes by key, and gives each difference its script and its time. */
final class Choreography {
  // A script that was written for a small board must not hold up a large one.
  private static final double LONGEST_STAGGER = 3_000;
  private static final Set<Look> FURNITURE = Set.of(Surface.BOARD, Surface.CELL, Surface.TRAY);

  private Choreography() {}

  /** Where effects come from. */
  @FunctionalInterface
  interface Script {
    Effect effect(String tag, Event event);
  }

  /** Whether a sprite is bare scenery, which is simply there when a board appears. */
  static boolean isFurniture(Sprite sprite) {
    return sprite.tag().isEmpty() && FURNITURE.contains(sprite.look());
  }

  static List<Part> between(List<Sprite> before, Scene after, Script script) {
    Map<String, Sprite> leaving = new LinkedHashMap<>();
    before.forEach(sprite -> leaving.put(sprite.key(), sprite));
    List<Part> parts = new ArrayList<>();
    Set<String> seen = new HashSet<>();
    for (Sprite sprite : after.sprites()) {
      if (!seen.add(sprite.key())) {
        continue;
      }
      Sprite old = leaving.remove(sprite.key());
      if (old == null) {
        parts.add(
            before.isEmpty() && isFurniture(sprite)
                ? new Part(Event.ENTER, sprite, sprite, Effect.NONE, 0)
                : part(Event.ENTER, sprite, sprite, script));
        continue;
      }
      if (!old.box().equals(sprite.box())) {
        parts.add(part(Event.MOVE, old, sprite, script));
      }
      if (!old.look().equals(sprite.look()) || !old.shades().equals(sprite.shades())) {
        parts.add(part(Event.CHANGE, old, sprite, script));
      }
    }
    leaving.values().forEach(old -> parts.add(part(Event.LEAVE, old, old, script)));
    return staggered(parts, after);
  }

  private static Part part(Event event, Sprite before, Sprite after, Script script) {
    Effect effect = script.effect(after.tag(), event);
    return new Part(event, before, after, effect, effect.delay());
  }

  private static List<Part> staggered(List<Part> parts, Scene scene) {
    Map<Effect, List<Part>> byEffect = new LinkedHashMap<>();
    List<Part> timed = new ArrayList<>(parts.size());
    for (Part part : parts) {
      if (part.effect().stagger().isPresent()) {
        byEffect.computeIfAbsent(part.effect(), effect -> new ArrayList<>()).add(part);
      } else {
        timed.add(part);
      }
    }
    byEffect.forEach(
        (effect, sharing) -> stagger(effect.stagger().orElseThrow(), sharing, scene, timed));
    return timed;
  }

  private static void stagger(
      Effect.Stagger stagger, List<Part> sharing, Scene scene, List<Part> timed) {
    double[] steps = new double[sharing.size()];
    Arrays.setAll(steps, at -> along(stagger.by(), sharing.get(at).after().box(), at, scene));
    double first = Arrays.stream(steps).min().orElseThrow();
    double span = Arrays.stream(steps).max().orElseThrow() - first;
    double millis = Math.min(stagger.millis(), LONGEST_STAGGER / span);
    for (int at = 0; at < steps.length; at++) {
      Part part = sharing.get(at);
      double delay = part.delay() + (steps[at] - first) * millis;
      timed.add(new Part(part.event(), part.before(), part.after(), part.effect(), delay));
    }
  }

  private static double along(Effect.Axis axis, Box box, int order, Scene scene) {
    double x = Boxes.middleX(box);
    double y = Boxes.middleY(box);
    return switch (axis) {
      case ROW -> y;
      case COLUMN -> x;
      case DIAGONAL -> x + y;
      case DISTANCE -> Math.hypot(x - scene.width() / 2, y - scene.height() / 2);
      case ORDER -> order;
    };
  }
}
