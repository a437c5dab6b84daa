package parlour.host.stage.motion;

import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import parlour.api.Scene;
import parlour.api.Sprite;
import parlour.host.core.script.Effect;
import parlour.host.core.script.Event;
import parlour.host.core.script.Pose;

/**
 * Hands the parts of one beat to their actors.
 *
 * @param cast the actors
 * @param scene the beat's scene
 * @param start when the beat starts
 * @param awaited whether the next beat waits for this one
 * @param calm whether movers jump instead of travelling
 */
record Staging(Cast cast, Scene scene, double start, boolean awaited, boolean calm) {
  /**
   * Starts every part.
   *
   * @param last the scene that the move ends in
   * @return when the next beat may start
   */
  double start(List<Part> parts, Scene last) {
    cast.assign(scene);
    Set<String> lasting = last.sprites().stream().map(Sprite::key).collect(Collectors.toSet());
    lasting.forEach(key -> cast.find(key).ifPresent(actor -> actor.setFleeting(false)));
    double end = start;
    for (Part part : parts) {
      String key = part.after().key();
      Actor actor = cast.find(key).orElseThrow();
      if (part.event() == Event.ENTER && !lasting.contains(key) && fadesOut(part.effect())) {
        actor.setFleeting(true);
      } else if (part.event() == Event.LEAVE) {
        cast.release(key);
        if (!actor.leave()) {
          continue;
        }
      }
      boolean waits = awaited && !part.effect().linger();
      Motion motion =
          Motion.of(
              route(part, actor), start, waits ? Motion.Kind.AWAITED : Motion.Kind.FREE, scene);
      actor.start(motion);
      end = waits ? Math.max(end, motion.end()) : end;
    }
    return end;
  }

  /** A sprite that the player has just dropped travels on from where it lies. */
  private Part route(Part part, Actor actor) {
    if (part.event() != Event.MOVE) {
      return part;
    }
    return part.from(calm ? part.after().box() : actor.stopHoming(part.before().box(), start));
  }

  private static boolean fadesOut(Effect effect) {
    Pose end = effect.pose(1);
    return end.opacity() * end.scaleX() * end.scaleY() == 0;
  }
}
