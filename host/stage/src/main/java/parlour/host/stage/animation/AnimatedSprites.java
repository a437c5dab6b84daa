package parlour.host.stage.animation;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import parlour.api.Scene;
import parlour.api.Sprite;

/** All animated sprites of a board, and the order in which they are drawn. */
final class AnimatedSprites {
  private static final int MAX_PARTICLES = 140;
  private static final Comparator<AnimatedSprite> BY_DEPTH =
      Comparator.<AnimatedSprite>comparingInt(animated -> animated.sprite().depth())
          .thenComparingInt(AnimatedSprite::order);

  /** A click in the gap between two cells still hits one, if it is within this share of it. */
  private static final double NEAR_MISS = 0.07;

  private final Map<String, AnimatedSprite> inScene = new LinkedHashMap<>();
  private final List<AnimatedSprite> animatedSprites = new ArrayList<>();
  private @Nullable DrawOrder drawOrder;
  private Set<String> held = Set.of();

  List<Sprite> sprites() {
    return inScene.values().stream()
        .sorted(Comparator.comparingInt(AnimatedSprite::order))
        .map(AnimatedSprite::sprite)
        .toList();
  }

  Optional<AnimatedSprite> find(String key) {
    return Optional.ofNullable(inScene.get(key));
  }

  void clear() {
    inScene.clear();
    animatedSprites.clear();
    drawOrder = null;
  }

  /**
   * Creates or updates an animated sprite for each of a scene's. Of two with one key, the first
   * counts.
   */
  void assign(Scene scene) {
    List<Sprite> sprites = scene.sprites();
    for (int order = sprites.size() - 1; order >= 0; order--) {
      Sprite sprite = sprites.get(order);
      inScene
          .computeIfAbsent(sprite.key(), key -> add(sprite, AnimatedSprite.Lifecycle.IN_SCENE))
          .update(sprite, order);
    }
    drawOrder = null;
  }

  /** Frees a key for a new sprite, while the old one finishes leaving. */
  void release(String key) {
    inScene.remove(key);
  }

  AnimatedSprite add(Sprite sprite, AnimatedSprite.Lifecycle lifecycle) {
    AnimatedSprite animated = new AnimatedSprite(sprite, lifecycle);
    animated.update(sprite, animatedSprites.size());
    animatedSprites.add(animated);
    drawOrder = null;
    return animated;
  }

  void update(AnimatedSprite animated, Sprite sprite, int order) {
    if (animated.order() != order || animated.sprite().depth() != sprite.depth()) {
      drawOrder = null;
    }
    animated.update(sprite, order);
  }

  void remove(AnimatedSprite animated) {
    animatedSprites.remove(animated);
    drawOrder = null;
  }

  /** How many more particles can be drawn within a frame's time. */
  int freeParticleSlots() {
    return MAX_PARTICLES
        - (int) animatedSprites.stream().filter(AnimatedSprite::isParticle).count();
  }

  /** Draws the sprites with these keys over all others. */
  void hold(Set<String> keys) {
    if (!keys.equals(held)) {
      held = keys;
      drawOrder = null;
    }
  }

  void hurry(double now, double millis) {
    animatedSprites.forEach(animated -> animated.hurry(now, millis));
  }

  void removeFinished(double now) {
    boolean changed = false;
    for (AnimatedSprite animated : animatedSprites) {
      changed |= animated.removeFinished(now);
    }
    if (animatedSprites.removeIf(AnimatedSprite::isFinished) || changed) {
      drawOrder = null;
    }
  }

  boolean isMoving() {
    return animatedSprites.stream().anyMatch(AnimatedSprite::isMoving);
  }

  DrawOrder drawOrder() {
    if (drawOrder == null) {
      drawOrder = computeDrawOrder();
    }
    return drawOrder;
  }

  /**
   * The key of the topmost sprite with a spot whose frame shows at a point, or else very near it.
   */
  Optional<String> keyAt(double x, double y, Function<AnimatedSprite, SpriteFrame> frames) {
    List<AnimatedSprite> upward = drawOrder().all();
    for (double slack : List.of(0.0, NEAR_MISS)) {
      for (int at = upward.size() - 1; at >= 0; at--) {
        AnimatedSprite animated = upward.get(at);
        if (animated.sprite().spot().isPresent()
            && !animated.isPreview()
            && frames.apply(animated).shows(x, y, slack)) {
          return Optional.of(animated.sprite().key());
        }
      }
    }
    return Optional.empty();
  }

  // Moving sprites are drawn over those that stay, and so is any that is deeper than all that stay.
  private DrawOrder computeDrawOrder() {
    animatedSprites.sort(BY_DEPTH);
    int ceiling =
        animatedSprites.stream()
            .filter(AnimatedSprite::stays)
            .mapToInt(animated -> animated.sprite().depth())
            .max()
            .orElse(0);
    List<AnimatedSprite> carried = new ArrayList<>();
    List<AnimatedSprite> resting = new ArrayList<>();
    List<AnimatedSprite> raised = new ArrayList<>();
    for (AnimatedSprite animated : animatedSprites) {
      if (animated.isInScene() && held.contains(animated.sprite().key())) {
        carried.add(animated);
      } else {
        (animated.travels() || animated.sprite().depth() > ceiling ? raised : resting)
            .add(animated);
      }
    }
    raised.addAll(carried);
    return new DrawOrder(resting, raised);
  }
}
