package parlour.host.stage.animation;

import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import parlour.api.Scene;
import parlour.api.Sprite;
import parlour.host.art.script.Pose;
import parlour.host.art.script.SpriteEffect;
import parlour.host.art.script.SpriteEvent;
import parlour.host.stage.animation.RunningTransition.Scheduling;

/**
 * Starts the transitions of one beat on their sprites.
 *
 * @param allSprites the board's sprites
 * @param scene the beat's scene
 * @param start when the beat starts
 * @param blocking whether the next beat waits for this one
 * @param reducedMotion whether movers jump instead of travelling
 */
record TransitionScheduler(
    AnimatedSprites allSprites,
    Scene scene,
    double start,
    boolean blocking,
    boolean reducedMotion) {
  /**
   * Starts every transition.
   *
   * @param last the scene that the move ends in
   * @return when the next beat may start
   */
  double start(List<SpriteTransition> transitions, Scene last) {
    allSprites.assign(scene);
    Set<String> lasting = last.sprites().stream().map(Sprite::key).collect(Collectors.toSet());
    lasting.forEach(
        key -> allSprites.find(key).ifPresent(animated -> animated.setShortLived(false)));
    double end = start;
    for (SpriteTransition transition : transitions) {
      String key = transition.after().key();
      AnimatedSprite animated = allSprites.find(key).orElseThrow();
      if (transition.event() == SpriteEvent.ENTER
          && !lasting.contains(key)
          && fadesOut(transition.effect())) {
        animated.setShortLived(true);
      } else if (transition.event() == SpriteEvent.LEAVE) {
        allSprites.release(key);
        if (!animated.leave()) {
          continue;
        }
      }
      boolean waits = blocking && !transition.effect().linger();
      RunningTransition running =
          RunningTransition.of(
              route(transition, animated),
              start,
              waits ? Scheduling.BLOCKING : Scheduling.BACKGROUND,
              scene);
      animated.start(running);
      end = waits ? Math.max(end, running.end()) : end;
    }
    return end;
  }

  /** A sprite that the player has just dropped travels on from where it lies. */
  private SpriteTransition route(SpriteTransition transition, AnimatedSprite animated) {
    if (transition.event() != SpriteEvent.MOVE) {
      return transition;
    }
    return reducedMotion
        ? transition.jumping()
        : transition.from(animated.stopReturning(transition.before().box(), start));
  }

  private static boolean fadesOut(SpriteEffect effect) {
    Pose end = effect.pose(1);
    return end.opacity() * end.scaleX() * end.scaleY() == 0;
  }
}
