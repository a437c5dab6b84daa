package parlour.host.stage.animation;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import parlour.api.Scene;
import parlour.api.Sprite;

/**
 * Shows how a preview's scene differs from the game's, at once and outside the animation.
 *
 * <p>Sprites that it adds stay through a move until the next preview replaces them, so that a
 * highlight does not flicker. Those that it changes or drops apply only while no beat is playing.
 */
final class PreviewSprites {
  /** Keeps a preview's keys apart from the game's, whose images they must not borrow. */
  private static final String PREFIX = "\0";

  private final AnimatedSprites allSprites;
  private final Map<String, AnimatedSprite> shown = new HashMap<>();
  private final List<AnimatedSprite> hidden = new ArrayList<>();
  private Optional<Scene> wanted = Optional.empty();
  private boolean upToDate = true;

  PreviewSprites(AnimatedSprites allSprites) {
    this.allSprites = allSprites;
  }

  /** Sets the preview of the latest scene, which shows at the next {@link #update}. */
  void set(Optional<Scene> preview) {
    upToDate &= preview.isEmpty() && wanted.isEmpty() && shown.isEmpty() && hidden.isEmpty();
    wanted = preview;
  }

  /** The game has a new position, of which the preview says nothing. */
  void expire() {
    wanted = Optional.empty();
    upToDate = true;
  }

  /** A beat starts: the game's sprites show again, but for those that it takes away too. */
  void restoreReplaced() {
    for (AnimatedSprite original : hidden) {
      if (original.isInScene()) {
        original.setHidden(false);
        Optional.ofNullable(shown.remove(original.sprite().key())).ifPresent(allSprites::remove);
      }
    }
    hidden.clear();
    upToDate &= wanted.isEmpty();
  }

  void clear() {
    shown.clear();
    hidden.clear();
    expire();
  }

  /** Applies the preview, once {@code isReady} has the images of the sprites that it brings. */
  void update(Scene latest, boolean atRest, Predicate<Scene> isReady) {
    if (upToDate) {
      return;
    }
    List<Sprite> sprites = wanted.orElse(latest).sprites();
    Map<String, Sprite> dropped = new HashMap<>();
    latest.sprites().forEach(sprite -> dropped.putIfAbsent(sprite.key(), sprite));
    Map<String, Integer> differing = new HashMap<>();
    for (int order = 0; order < sprites.size(); order++) {
      Sprite sprite = sprites.get(order);
      Sprite original = dropped.get(sprite.key());
      if (sprite.equals(original)) {
        dropped.remove(sprite.key());
      } else if (original == null || atRest) {
        differing.putIfAbsent(sprite.key(), order);
      }
    }
    List<Sprite> brought =
        differing.values().stream().map(sprites::get).map(PreviewSprites::prefixed).toList();
    if (isReady.test(new Scene(latest.width(), latest.height(), brought))) {
      show(differing, sprites);
      hide(atRest ? dropped.keySet() : Set.of());
      upToDate = atRest || wanted.isEmpty();
    }
  }

  private void show(Map<String, Integer> orderByKey, List<Sprite> sprites) {
    for (String key : List.copyOf(shown.keySet())) {
      if (!orderByKey.containsKey(key)) {
        allSprites.remove(Objects.requireNonNull(shown.remove(key)));
      }
    }
    orderByKey.forEach(
        (key, order) -> {
          Sprite sprite = sprites.get(order);
          AnimatedSprite animated =
              shown.computeIfAbsent(
                  key, none -> allSprites.add(sprite, AnimatedSprite.Lifecycle.PREVIEW));
          allSprites.update(animated, sprite, order);
        });
  }

  private void hide(Set<String> keys) {
    hidden.forEach(original -> original.setHidden(false));
    hidden.clear();
    keys.forEach(key -> allSprites.find(key).ifPresent(hidden::add));
    hidden.forEach(original -> original.setHidden(true));
  }

  private static Sprite prefixed(Sprite sprite) {
    return new Sprite(
        PREFIX + sprite.key(),
        sprite.box(),
        sprite.look(),
        sprite.depth(),
        sprite.shades(),
        sprite.spot(),
        sprite.name(),
        sprite.tag());
  }
}
