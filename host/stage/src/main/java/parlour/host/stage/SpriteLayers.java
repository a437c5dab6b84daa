package parlour.host.stage;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.scene.Group;
import javafx.scene.Node;
import org.jspecify.annotations.Nullable;
import parlour.api.Sprite;
import parlour.host.art.ShadowStrength;
import parlour.host.stage.animation.AnimatedSprite;
import parlour.host.stage.animation.DrawOrder;
import parlour.host.stage.animation.SceneAnimator;
import parlour.host.stage.animation.SpriteFrame;

/**
 * A node for each animated sprite, in the order of drawing.
 *
 * <p>Each depth has a group of its own, because JavaFX repaints a whole group when a child is put
 * into its middle: this way a picked tile repaints its layer at most, and not all 260.
 */
final class SpriteLayers extends Group {
  private final SceneAnimator animator;
  private final SpriteImages images;
  private final Function<Sprite, String> names;
  private final Map<AnimatedSprite, SpriteView> views = new HashMap<>();
  private final Map<Integer, Group> depths = new TreeMap<>();
  private final Group raised = new Group();
  private @Nullable DrawOrder drawOrder;
  private @Nullable BoardTransform drawnAt;

  SpriteLayers(SceneAnimator animator, SpriteImages images, Function<Sprite, String> names) {
    this.animator = animator;
    this.images = images;
    this.names = names;
  }

  /** Has every sprite drawn and named afresh, as after a change of theme. */
  void invalidate() {
    drawnAt = null;
  }

  /** Updates the nodes to the animator's present time. */
  void draw(BoardTransform transform) {
    boolean renamed = drawnAt == null;
    boolean anew = !transform.equals(drawnAt);
    drawnAt = transform;
    DrawOrder now = animator.drawOrder();
    if (!now.equals(drawOrder)) {
      restack(now);
    }
    views.forEach(
        (animated, view) -> {
          boolean needsRedraw = animator.needsRedraw(animated);
          ShadowStrength shadow =
              animator.isHeld(animated)
                  ? ShadowStrength.FULL
                  : images.shadow(animated.sprite(), animator.shown());
          if (anew || needsRedraw || view.needsRedraw(shadow) || !view.isOf(animated.sprite())) {
            SpriteFrame frame = animator.frame(animated);
            SpriteImages.ImageSpec spec =
                SpriteImages.ImageSpec.of(frame.sprite(), shadow, transform, animated.isParticle());
            view.setShadow(shadow);
            view.draw(frame, images.find(spec), transform, animator.shown(), needsRedraw);
            view.name(animated.sprite(), renamed, names);
          }
        });
  }

  private void restack(DrawOrder now) {
    drawOrder = now;
    views.keySet().retainAll(new HashSet<>(now.all()));
    Map<Integer, List<Node>> byDepth = new HashMap<>();
    for (AnimatedSprite animated : now.resting()) {
      byDepth
          .computeIfAbsent(animated.sprite().depth(), depth -> new ArrayList<>())
          .add(view(animated));
    }
    byDepth.keySet().forEach(depth -> depths.computeIfAbsent(depth, missing -> new Group()));
    depths.forEach((depth, group) -> fill(group, byDepth.getOrDefault(depth, List.of())));
    depths.keySet().retainAll(byDepth.keySet());
    fill(raised, now.raised().stream().map(this::view).toList());
    fill(this, Stream.<Node>concat(depths.values().stream(), Stream.of(raised)).toList());
  }

  private Node view(AnimatedSprite animated) {
    return views.computeIfAbsent(animated, missing -> new SpriteView());
  }

  /** Gives a group these children by as few changes as it takes. */
  private static void fill(Group group, List<Node> wanted) {
    List<Node> children = group.getChildren();
    if (children.equals(wanted)) {
      return;
    }
    children.retainAll(new HashSet<>(wanted));
    for (int at = 0; at < wanted.size(); at++) {
      Node node = wanted.get(at);
      if (at == children.size() || !children.get(at).equals(node)) {
        if (group.equals(node.getParent())) {
          group.getChildren().setAll(wanted);
          return;
        }
        children.add(at, node);
      }
    }
  }
}
