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
import parlour.host.stage.motion.Actor;
import parlour.host.stage.motion.Performance;
import parlour.host.stage.motion.Placement;
import parlour.host.stage.motion.Stacking;

/**
 * A node for each actor, in the order of drawing.
 *
 * <p>Each depth has a group of its own, because JavaFX repaints a whole group when a child is put
 * into its middle: this way a picked tile repaints its layer at most, and not all 260.
 */
final class SpriteLayers extends Group {
  private final Performance performance;
  private final Pictures pictures;
  private final Function<Sprite, String> names;
  private final Map<Actor, SpriteView> views = new HashMap<>();
  private final Map<Integer, Group> depths = new TreeMap<>();
  private final Group raised = new Group();
  private @Nullable Stacking stacking;
  private @Nullable Fit drawnAt;

  SpriteLayers(Performance performance, Pictures pictures, Function<Sprite, String> names) {
    this.performance = performance;
    this.pictures = pictures;
    this.names = names;
  }

  /** Has every sprite drawn and named afresh, as after a change of theme. */
  void invalidate() {
    drawnAt = null;
  }

  /** Brings the nodes up to the performance's present instant. */
  void draw(Fit fit) {
    boolean anew = !fit.equals(drawnAt);
    drawnAt = fit;
    Stacking now = performance.stacking();
    if (!now.equals(stacking)) {
      restack(now);
    }
    views.forEach(
        (actor, view) -> {
          boolean astir = performance.isAstir(actor);
          if (anew || astir || view.isAstir() || !view.isOf(actor.sprite())) {
            Placement placement = performance.placement(actor);
            Pictures.Order order = Pictures.Order.of(placement.sprite(), fit, actor.isSpark());
            view.draw(placement, pictures.find(order), fit, performance.shown(), astir);
            view.name(actor.sprite(), anew, names);
          }
        });
  }

  private void restack(Stacking now) {
    stacking = now;
    views.keySet().retainAll(new HashSet<>(now.all()));
    Map<Integer, List<Node>> byDepth = new HashMap<>();
    for (Actor actor : now.resting()) {
      byDepth.computeIfAbsent(actor.sprite().depth(), depth -> new ArrayList<>()).add(view(actor));
    }
    byDepth.keySet().forEach(depth -> depths.computeIfAbsent(depth, missing -> new Group()));
    depths.forEach((depth, group) -> fill(group, byDepth.getOrDefault(depth, List.of())));
    depths.keySet().retainAll(byDepth.keySet());
    fill(raised, now.raised().stream().map(this::view).toList());
    fill(this, Stream.<Node>concat(depths.values().stream(), Stream.of(raised)).toList());
  }

  private Node view(Actor actor) {
    return views.computeIfAbsent(actor, missing -> new SpriteView());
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
