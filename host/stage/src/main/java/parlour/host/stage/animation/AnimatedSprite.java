package parlour.host.stage.animation;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import parlour.api.Box;
import parlour.api.Scene;
import parlour.api.Sprite;
import parlour.host.art.script.Pose;
import parlour.host.art.script.SpriteEvent;
import parlour.host.stage.animation.RunningTransition.Scheduling;

/** One sprite key with its running transitions, from when it enters until it has left. */
public final class AnimatedSprite {
  static final double EPSILON = 1e-6;

  /** Why it is drawn. */
  enum Lifecycle {
    /** It is in the scene that shows. */
    IN_SCENE,
    /** It has left the scene, and is removed when its transitions end. */
    LEAVING,
    /** A particle in its look's colour, which is removed when its transition ends. */
    PARTICLE,
    /** It belongs to a preview, and has no transitions. */
    PREVIEW
  }

  private final List<RunningTransition> transitions = new ArrayList<>(2);
  private Sprite sprite;
  private Lifecycle lifecycle;
  private int order;
  private boolean shortLived;
  private boolean hidden;

  AnimatedSprite(Sprite sprite, Lifecycle lifecycle) {
    this.sprite = sprite;
    this.lifecycle = lifecycle;
  }

  /** The sprite as it will be when its transitions end. */
  public Sprite sprite() {
    return sprite;
  }

  /** Whether it is drawn as a particle in its look's colour, and not as its look. */
  public boolean isParticle() {
    return lifecycle == Lifecycle.PARTICLE;
  }

  /** Whether it is in the scene that shows. */
  public boolean isInScene() {
    return lifecycle == Lifecycle.IN_SCENE;
  }

  /** Whether any effect on it is still to end. */
  public boolean isMoving() {
    return !transitions.isEmpty();
  }

  boolean isPreview() {
    return lifecycle == Lifecycle.PREVIEW;
  }

  int order() {
    return order;
  }

  void update(Sprite next, int order) {
    this.sprite = next;
    this.order = order;
  }

  void start(RunningTransition running) {
    transitions.add(running);
  }

  /** Keeps it out of sight once it has entered: it fades by itself, and is about to leave. */
  void setShortLived(boolean shortLived) {
    this.shortLived = shortLived;
  }

  /** Keeps it out of sight while a preview replaces it. */
  void setHidden(boolean hidden) {
    this.hidden = hidden;
  }

  boolean isHidden() {
    return hidden;
  }

  boolean isShortLived() {
    return shortLived;
  }

  /** Whether it has nothing more to show. */
  boolean isFinished() {
    return !isInScene() && !isPreview() && !isMoving();
  }

  /**
   * Takes it out of the scene.
   *
   * @return whether it needs a leaving effect; not if its entering effect already fades it out
   */
  boolean leave() {
    lifecycle = Lifecycle.LEAVING;
    return !shortLived
        && !has(
            running ->
                running.event() == SpriteEvent.ENTER && running.transition().effect().linger());
  }

  boolean travels() {
    return has(running -> running.event() == SpriteEvent.MOVE);
  }

  boolean stays() {
    return (isInScene() || isPreview()) && !has(running -> running.event() != SpriteEvent.CHANGE);
  }

  /** Cancels its return after a drop, and gives {@code home} offset to where it is now. */
  Box stopReturning(Box home, double now) {
    Box box = home;
    for (RunningTransition running : transitions) {
      box = running.scheduling() == Scheduling.RETURNING ? running.travel(box, now) : box;
    }
    transitions.removeIf(running -> running.scheduling() == Scheduling.RETURNING);
    return box;
  }

  void hurry(double now, double millis) {
    transitions.replaceAll(
        running ->
            running.scheduling() == Scheduling.BLOCKING ? running.hurried(now, millis) : running);
  }

  /** Drops the transitions that have ended, and tells whether there were any. */
  boolean removeFinished(double now) {
    if (transitions.isEmpty()) {
      return false;
    }
    if (has(running -> running.event() == SpriteEvent.LEAVE && running.end() <= now)) {
      transitions.clear();
      return true;
    }
    return transitions.removeIf(running -> running.end() <= now);
  }

  SpriteFrame frame(double now, Scene scene, Pose extra) {
    Sprite shown = sprite;
    Box box = sprite.box();
    Pose pose =
        shortLived && !has(running -> running.event() == SpriteEvent.ENTER) ? Pose.HIDDEN : extra;
    boolean clipped =
        lifecycle != Lifecycle.PARTICLE && Boxes.overhang(Boxes.bounds(sprite), scene) > EPSILON;
    double rotation = sprite.rotation();
    for (int at = transitions.size() - 1; at >= 0; at--) {
      RunningTransition running = transitions.get(at);
      if (running.showsOldLook(now)) {
        shown = running.transition().before();
      }
      box = running.travel(box, now);
      rotation += running.turn(now);
      pose = pose.and(running.pose(now));
      clipped |= running.leavesScene();
    }
    return new SpriteFrame(
        shown, box, rotation == 0 ? pose : pose.and(new Pose(0, 0, 1, 1, rotation, 1)), clipped);
  }

  private boolean has(Predicate<RunningTransition> test) {
    for (RunningTransition running : transitions) {
      if (test.test(running)) {
        return true;
      }
    }
    return false;
  }
}
