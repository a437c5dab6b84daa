package parlour.host.stage.animation;

import parlour.api.Box;
import parlour.api.Look;
import parlour.api.Scene;
import parlour.host.art.script.Pose;
import parlour.host.art.script.SpriteEvent;

/**
 * A transition in progress. Its travel is an offset that shrinks to zero, so transitions add up: a
 * sprite that is moved again before it has arrived turns without a jump.
 *
 * @param transition what it does
 * @param start when, on the animator's clock
 * @param millis for how long
 * @param scheduling who waits for it
 * @param leavesScene whether it takes its sprite well over the scene's edge
 */
record RunningTransition(
    SpriteTransition transition,
    double start,
    double millis,
    Scheduling scheduling,
    boolean leavesScene) {
  private static final int SAMPLES = 6;
  private static final double TOLERATED_OVERHANG = 0.3;

  enum Scheduling {
    /** The next beat waits for it, and input hurries it. */
    BLOCKING,
    /** Nothing waits for it. */
    BACKGROUND,
    /** A dropped sprite's return to its box, which a move by the game cancels. */
    RETURNING
  }

  static RunningTransition of(
      SpriteTransition transition, double beatStart, Scheduling scheduling, Scene scene) {
    return new RunningTransition(
        transition,
        beatStart + transition.delay(),
        transition.millis(),
        scheduling,
        leavesScene(transition, scene));
  }

  SpriteEvent event() {
    return transition.event();
  }

  double end() {
    return start + millis;
  }

  double progress(double now) {
    return transition.effect().easing().at(time(now));
  }

  /** Whether it changes a look, and has yet to show the new one. */
  boolean showsOldLook(double now) {
    return event() == SpriteEvent.CHANGE
        && (now < start || time(now) < transition.effect().swapAt());
  }

  Pose pose(double now) {
    if (now < start) {
      return event() == SpriteEvent.ENTER ? Pose.HIDDEN : Pose.PLAIN;
    }
    return transition.effect().pose(progress(now));
  }

  /** A box, offset by the travel that remains. */
  Box travel(Box box, double now) {
    if (event() != SpriteEvent.MOVE) {
      return box;
    }
    double left = 1 - progress(now);
    Box from = transition.before().box();
    Box to = transition.after().box();
    return new Box(
        box.x() + (from.x() - to.x()) * left,
        box.y() + (from.y() - to.y()) * left,
        Math.max(box.width() / 100, box.width() + (from.width() - to.width()) * left),
        Math.max(box.height() / 100, box.height() + (from.height() - to.height()) * left));
  }

  /** The degrees of the turn that remains, the short way round. */
  double turn(double now) {
    double degrees = transition.before().rotation() - transition.after().rotation();
    return event() == SpriteEvent.MOVE ? Math.IEEEremainder(degrees, 360) * (1 - progress(now)) : 0;
  }

  /** The rest of this transition, shortened to at most {@code most} milliseconds. */
  RunningTransition hurried(double now, double most) {
    double time = time(now);
    double whole = time >= 1 ? 0 : Math.min(end() - now, most) / (1 - time);
    return new RunningTransition(
        transition, now - time * whole, whole, Scheduling.BACKGROUND, leavesScene);
  }

  private double time(double now) {
    return now >= end() ? 1 : now <= start ? 0 : (now - start) / millis;
  }

  // A pop or a shadow may spill over the edge, and floating words must stay legible there.
  private static boolean leavesScene(SpriteTransition transition, Scene scene) {
    Box box = Boxes.bounds(transition.after());
    if (transition.after().look() instanceof Look.Label && transition.event() != SpriteEvent.MOVE) {
      return false;
    }
    for (int sample = 0; sample <= SAMPLES; sample++) {
      Pose pose = transition.effect().pose((double) sample / SAMPLES);
      double width = box.width() * Math.max(1, Math.abs(pose.scaleX()));
      double height = box.height() * Math.max(1, Math.abs(pose.scaleY()));
      Box reach =
          new Box(
              box.centreX() + pose.x() - width / 2,
              box.centreY() + pose.y() - height / 2,
              width,
              height);
      if (Boxes.overhang(reach, scene) > TOLERATED_OVERHANG * Boxes.side(box)) {
        return true;
      }
    }
    return Boxes.overhang(Boxes.bounds(transition.before()), scene) > AnimatedSprite.EPSILON;
  }
}
