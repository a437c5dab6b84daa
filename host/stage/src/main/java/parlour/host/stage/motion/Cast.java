package parlour.host.stage.motion;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import parlour.api.Scene;
import parlour.api.Sprite;

/** The actors on the stage, and the order in which they are drawn. */
final class Cast {
  private static final int MOST_SPARKS = 140;
  private static final Comparator<Actor> BY_DEPTH =
      Comparator.<Actor>comparingInt(actor -> actor.sprite().depth())
          .thenComparingInt(Actor::order);

  private final Map<String, Actor> playing = new LinkedHashMap<>();
  private final List<Actor> actors = new ArrayList<>();
  private @Nullable Stacking stacking;
  private @Nullable String held;

  List<Sprite> sprites() {
    return playing.values().stream()
        .sorted(Comparator.comparingInt(Actor::order))
        .map(Actor::sprite)
        .toList();
  }

  Optional<Actor> find(String key) {
    return Optional.ofNullable(playing.get(key));
  }

  void clear() {
    playing.clear();
    actors.clear();
    stacking = null;
  }

  /** Gives every sprite of a scene its actor. Of two with one key, the first counts. */
  void assign(Scene scene) {
    List<Sprite> sprites = scene.sprites();
    for (int order = sprites.size() - 1; order >= 0; order--) {
      Sprite sprite = sprites.get(order);
      playing
          .computeIfAbsent(sprite.key(), key -> add(sprite, Actor.Role.PLAYING))
          .become(sprite, order);
    }
    stacking = null;
  }

  /** Frees a key for a new actor, while the old one makes its exit. */
  void release(String key) {
    playing.remove(key);
  }

  Actor add(Sprite sprite, Actor.Role role) {
    Actor actor = new Actor(sprite, role);
    actor.become(sprite, actors.size());
    actors.add(actor);
    stacking = null;
    return actor;
  }

  /** How many more sparks there is time to draw. */
  int roomForSparks() {
    return MOST_SPARKS - (int) actors.stream().filter(Actor::isSpark).count();
  }

  /** Draws the actor with this key over all others. */
  void hold(@Nullable String key) {
    if (!Objects.equals(key, held)) {
      held = key;
      stacking = null;
    }
  }

  void hurry(double now, double millis) {
    actors.forEach(actor -> actor.hurry(now, millis));
  }

  void settle(double now) {
    boolean changed = false;
    for (Actor actor : actors) {
      changed |= actor.settle(now);
    }
    if (actors.removeIf(actor -> !actor.isPlaying() && !actor.isMoving()) || changed) {
      stacking = null;
    }
  }

  boolean isMoving() {
    return actors.stream().anyMatch(Actor::isMoving);
  }

  Stacking stacking() {
    if (stacking == null) {
      stacking = stack();
    }
    return stacking;
  }

  // A mover is drawn over whatever stays, but what the game put over all of that stays over it too.
  private Stacking stack() {
    actors.sort(BY_DEPTH);
    int ceiling =
        actors.stream()
            .filter(Actor::stays)
            .mapToInt(actor -> actor.sprite().depth())
            .max()
            .orElse(0);
    Actor inHand = held == null ? null : playing.get(held);
    List<Actor> resting = new ArrayList<>();
    List<Actor> raised = new ArrayList<>();
    for (Actor actor : actors) {
      if (!actor.equals(inHand)) {
        (actor.travels() || actor.sprite().depth() > ceiling ? raised : resting).add(actor);
      }
    }
    if (inHand != null) {
      raised.add(inHand);
    }
    return new Stacking(resting, raised);
  }
}
