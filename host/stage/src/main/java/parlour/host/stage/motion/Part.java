package parlour.host.stage.motion;

import parlour.api.Box;
import parlour.api.Sprite;
import parlour.host.core.script.Effect;
import parlour.host.core.script.Event;

/**
 * What one sprite does in a beat.
 *
 * @param event what happens to it
 * @param before the sprite as it was, or as it enters
 * @param after the sprite as it will be, or as it leaves
 * @param effect its script
 * @param delay milliseconds from the beat's start, with its stagger
 */
record Part(Event event, Sprite before, Sprite after, Effect effect, double delay) {
  double millis() {
    return effect.millisFor(event == Event.MOVE ? Boxes.distance(before.box(), after.box()) : 0);
  }

  /** This part, setting out from another box. */
  Part from(Box box) {
    Sprite moved =
        new Sprite(
            before.key(),
            box,
            before.look(),
            before.depth(),
            before.shades(),
            before.spot(),
            before.name(),
            before.tag());
    return new Part(event, moved, after, effect, delay);
  }
}
