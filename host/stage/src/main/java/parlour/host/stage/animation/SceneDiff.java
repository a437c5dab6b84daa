package parlour.host.stage.animation;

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
import parlour.host.art.script.SpriteEffect;
import parlour.host.art.script.SpriteEvent;
import parlour.host.base.kind.LookKind;

/** Compares two scenes by key, and gives each difference its script and its time. */
final class SceneDiff {
  // A script that was written for a small board must not hold up a large one.
  private static final double MAX_STAGGER_MILLIS = 3_000;

  private SceneDiff() {}

  /** Where effects come from. */
  @FunctionalInterface
  interface EffectLookup {
    SpriteEffect effect(String tag, SpriteEvent event);
  }

  /** Whether a sprite is plain background, which has no entering effect when a board appears. */
  static boolean isBackground(Sprite sprite) {
    Look look = sprite.look();
    return sprite.tag().isEmpty()
        && switch (LookKind.of(look)) {
          case SURFACE -> look != Surface.TILE && look != Surface.TILE_BACK;
          case SHAPED_BOARD, INVISIBLE -> true;
          case PIECE, RANK, ART, LABEL, STACK, FILL, LINE -> false;
        };
  }

  static List<SpriteTransition> between(List<Sprite> before, Scene after, EffectLookup lookup) {
    Map<String, Sprite> leaving = new LinkedHashMap<>();
    before.forEach(sprite -> leaving.put(sprite.key(), sprite));
    List<SpriteTransition> transitions = new ArrayList<>();
    Set<String> seen = new HashSet<>();
    for (Sprite sprite : after.sprites()) {
      if (!seen.add(sprite.key())) {
        continue;
      }
      Sprite old = leaving.remove(sprite.key());
      if (old == null) {
        transitions.add(
            before.isEmpty() && isBackground(sprite)
                ? new SpriteTransition(SpriteEvent.ENTER, sprite, sprite, SpriteEffect.NONE, 0)
                : transition(SpriteEvent.ENTER, sprite, sprite, lookup));
        continue;
      }
      if (!old.box().equals(sprite.box()) || old.rotation() != sprite.rotation()) {
        transitions.add(transition(SpriteEvent.MOVE, old, sprite, lookup));
      }
      if (!old.look().equals(sprite.look()) || !old.shades().equals(sprite.shades())) {
        transitions.add(transition(SpriteEvent.CHANGE, old, sprite, lookup));
      }
    }
    leaving
        .values()
        .forEach(old -> transitions.add(transition(SpriteEvent.LEAVE, old, old, lookup)));
    return staggered(transitions, after);
  }

  private static SpriteTransition transition(
      SpriteEvent event, Sprite before, Sprite after, EffectLookup lookup) {
    SpriteEffect effect = lookup.effect(after.tag(), event);
    return new SpriteTransition(event, before, after, effect, effect.delay());
  }

  private static List<SpriteTransition> staggered(List<SpriteTransition> transitions, Scene scene) {
    Map<SpriteEffect, List<SpriteTransition>> byEffect = new LinkedHashMap<>();
    List<SpriteTransition> timed = new ArrayList<>(transitions.size());
    for (SpriteTransition transition : transitions) {
      if (transition.effect().stagger().isPresent()) {
        byEffect.computeIfAbsent(transition.effect(), effect -> new ArrayList<>()).add(transition);
      } else {
        timed.add(transition);
      }
    }
    byEffect.forEach(
        (effect, sharing) -> stagger(effect.stagger().orElseThrow(), sharing, scene, timed));
    return timed;
  }

  private static void stagger(
      SpriteEffect.Stagger stagger,
      List<SpriteTransition> sharing,
      Scene scene,
      List<SpriteTransition> timed) {
    double[] steps = new double[sharing.size()];
    Arrays.setAll(steps, at -> along(stagger.by(), sharing.get(at).after().box(), at, scene));
    double first = Arrays.stream(steps).min().orElseThrow();
    double span = Arrays.stream(steps).max().orElseThrow() - first;
    double millis = Math.min(stagger.millis(), MAX_STAGGER_MILLIS / span);
    for (int at = 0; at < steps.length; at++) {
      SpriteTransition transition = sharing.get(at);
      double delay = transition.delay() + (steps[at] - first) * millis;
      timed.add(
          new SpriteTransition(
              transition.event(),
              transition.before(),
              transition.after(),
              transition.effect(),
              delay));
    }
  }

  private static double along(SpriteEffect.StaggerAxis axis, Box box, int order, Scene scene) {
    double x = box.centreX();
    double y = box.centreY();
    return switch (axis) {
      case ROW -> y;
      case COLUMN -> x;
      case DIAGONAL -> x + y;
      case DISTANCE -> Math.hypot(x - scene.width() / 2, y - scene.height() / 2);
      case ORDER -> order;
    };
  }
}
