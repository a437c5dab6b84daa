package parlour.host.stage.motion;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import parlour.api.Box;
import parlour.api.Scene;
import parlour.api.Sprite;
import parlour.host.core.script.Event;
import parlour.host.core.script.Pose;

/** A sprite over time: the same actor plays a key from its entrance to its exit. */
public final class Actor {
  static final double HAIR = 1e-6;

  /** What an actor is there for. */
  enum Role {
    /** It is in the scene that shows. */
    PLAYING,
    /** It has left the scene, and goes when its motions end. */
    LEAVING,
    /** A dot in its look's colour, which goes when its motion ends. */
    SPARK
  }

  private final List<Motion> motions = new ArrayList<>(2);
  private Sprite sprite;
  private Role role;
  private int order;
  private boolean fleeting;

  Actor(Sprite sprite, Role role) {
    this.sprite = sprite;
    this.role = role;
  }

  /** The sprite that it is on its way to being. */
  public Sprite sprite() {
    return sprite;
  }

  /** Whether it is drawn as a dot in its look's colour, and not as its look. */
  public boolean isSpark() {
    return role == Role.SPARK;
  }

  /** Whether it is in the scene that shows. */
  public boolean isPlaying() {
    return role == Role.PLAYING;
  }

  /** Whether any effect on it is still to end. */
  public boolean isMoving() {
    return !motions.isEmpty();
  }

  int order() {
    return order;
  }

  void become(Sprite next, int order) {
    this.sprite = next;
    this.order = order;
  }

  void start(Motion motion) {
    motions.add(motion);
  }

  /** Keeps it out of sight once it has entered: it fades by itself, and is about to leave. */
  void setFleeting(boolean fleeting) {
    this.fleeting = fleeting;
  }

  boolean isFleeting() {
    return fleeting;
  }

  /**
   * Takes it out of the scene.
   *
   * @return whether it needs an exit, which it does not if its entrance sees it off
   */
  boolean leave() {
    role = Role.LEAVING;
    return !fleeting
        && !has(motion -> motion.event() == Event.ENTER && motion.part().effect().linger());
  }

  boolean travels() {
    return has(motion -> motion.event() == Event.MOVE);
  }

  boolean stays() {
    return isPlaying() && !has(motion -> motion.event() != Event.CHANGE);
  }

  /** Stops it going home after a drop, and tells where {@code home} has been carried to. */
  Box stopHoming(Box home, double now) {
    Box box = home;
    for (Motion motion : motions) {
      box = motion.kind() == Motion.Kind.HOMING ? motion.travel(box, now) : box;
    }
    motions.removeIf(motion -> motion.kind() == Motion.Kind.HOMING);
    return box;
  }

  void hurry(double now, double millis) {
    motions.replaceAll(
        motion -> motion.kind() == Motion.Kind.AWAITED ? motion.hurried(now, millis) : motion);
  }

  /** Drops the motions that are over, and tells whether there were any. */
  boolean settle(double now) {
    if (motions.isEmpty()) {
      return false;
    }
    if (has(motion -> motion.event() == Event.LEAVE && motion.end() <= now)) {
      motions.clear();
      return true;
    }
    return motions.removeIf(motion -> motion.end() <= now);
  }

  Placement placement(double now, Scene scene, Pose extra) {
    Sprite shown = sprite;
    Box box = sprite.box();
    Pose pose = fleeting && !has(motion -> motion.event() == Event.ENTER) ? Pose.HIDDEN : extra;
    boolean clipped = role != Role.SPARK && Boxes.overhang(box, scene) > HAIR;
    for (int at = motions.size() - 1; at >= 0; at--) {
      Motion motion = motions.get(at);
      if (motion.showsOldLook(now)) {
        shown = motion.part().before();
      }
      box = motion.travel(box, now);
      pose = pose.and(motion.pose(now));
      clipped |= motion.strays();
    }
    return new Placement(shown, box, pose, clipped);
  }

  private boolean has(Predicate<Motion> test) {
    for (Motion motion : motions) {
      if (test.test(motion)) {
        return true;
      }
    }
    return false;
  }
}
