package parlour.host.stage.animation;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import parlour.api.Scene;
import parlour.api.Sprite;

/** Follows sprites' parents, to find what is dragged together. */
public final class SpriteParents {
  private SpriteParents() {}

  /** A key, and the keys of all sprites whose chain of parents leads to it. */
  public static Set<String> withDescendants(String key, Scene scene) {
    Map<String, List<String>> children = new HashMap<>();
    for (Sprite sprite : scene.sprites()) {
      sprite
          .parent()
          .ifPresent(
              parent ->
                  children.computeIfAbsent(parent, none -> new ArrayList<>()).add(sprite.key()));
    }
    Set<String> found = new HashSet<>();
    Deque<String> open = new ArrayDeque<>(List.of(key));
    while (!open.isEmpty()) {
      String next = open.remove();
      if (found.add(next)) {
        open.addAll(children.getOrDefault(next, List.of()));
      }
    }
    return found;
  }
}
