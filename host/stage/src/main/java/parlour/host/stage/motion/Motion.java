package parlour.host.stage.motion;

import parlour.api.Box;
import parlour.api.Look;
import parlour.api.Scene;
import parlour.host.core.script.Event;
import parlour.host.core.script.Pose;

/**
 * A part under way. Its travel is an offset that shrinks to nothing, so motions add up: a sprite
 * that is sent on before it has arrived turns without a jump.
 *
 * @param part what it does
 * @param start when, on the performance's clock
 * @param millis for how long
 * @param kind who waits for it
 * @param strays whether it takes its sprite well over the scene's edge
 */
record Motion(Part part, double start, double millis, Kind kind, boolean strays) {
  private static final int SAMPLES = 6;
  private static final double TOLERATED_OVERHANG = 0.3;

  enum Kind {
    /** The next beat waits for it, and input hurries it. */
    AWAITED,
    /** It runs on by itself. */
    FREE,
    /** A dropped sprite's way home, which gives way to a move of the game's. */
    HOMING
  }

  static Motion of(Part part, double beatStart, Kind kind, Scene scene) {
    return new Motion(part, beatStart + part.delay(), part.millis(), kind, strays(part, scene));
  }

  Event event() {
    return part.event();
  }

  double end() {
    return start + millis;
  }

  double progress(double now) {
    return part.effect().easing().at(time(now));
  }

  /** Whether it changes a look, and has yet to show the new one. */
  boolean showsOldLook(double now) {
    return event() == Event.CHANGE && (now < start || time(now) < part.effect().swapAt());
  }

  Pose pose(double now) {
    if (now < start) {
      return event() == Event.ENTER ? Pose.HIDDEN : Pose.PLAIN;
    }
    return part.effect().pose(progress(now));
  }

  /** A box, set back by the way that is still to go. */
  Box travel(Box box, double now) {
    if (event() != Event.MOVE) {
      return box;
    }
    double left = 1 - progress(now);
    Box from = part.before().box();
    Box to = part.after().box();
    return new Box(
        box.x() + (from.x() - to.x()) * left,
        box.y() + (from.y() - to.y()) * left,
        Math.max(box.width() / 100, box.width() + (from.width() - to.width()) * left),
        Math.max(box.height() / 100, box.height() + (from.height() - to.height()) * left));
  }

  /** The rest of this motion, from where it has got to, within {@code most} milliseconds. */
  Motion hurried(double now, double most) {
    double time = time(now);
    double whole = time >= 1 ? 0 : Math.min(end() - now, most) / (1 - time);
    return new Motion(part, now - time * whole, whole, Kind.FREE, strays);
  }

  private double time(double now) {
    return now >= end() ? 1 : now <= start ? 0 : (now - start) / millis;
  }

  // A pop or a shadow may spill over the edge, and floating words must stay legible there.
  private static boolean strays(Part part, Scene scene) {
    Box box = part.after().box();
    if (part.after().look() instanceof Look.Label && part.event() != Event.MOVE) {
      return false;
    }
    for (int sample = 0; sample <= SAMPLES; sample++) {
      Pose pose = part.effect().pose((double) sample / SAMPLES);
      double width = box.width() * Math.max(1, Math.abs(pose.scaleX()));
      double height = box.height() * Math.max(1, Math.abs(pose.scaleY()));
      Box reach =
          new Box(
              Boxes.middleX(box) + pose.x() - width / 2,
              Boxes.middleY(box) + pose.y() - height / 2,
              width,
              height);
      if (Boxes.overhang(reach, scene) > TOLERATED_OVERHANG * Boxes.side(box)) {
        return true;
      }
    }
    return Boxes.overhang(part.before().box(), scene) > Actor.HAIR;
  }
}
