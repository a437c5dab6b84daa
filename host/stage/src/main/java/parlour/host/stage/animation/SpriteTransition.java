package parlour.host.stage.animation;

import parlour.api.Box;
import parlour.api.Sprite;
import parlour.host.art.script.SpriteEffect;
import parlour.host.art.script.SpriteEvent;

/**
 * What one sprite does in a beat.
 *
 * @param event what happens to it
 * @param before the sprite as it was, or as it enters
 * @param after the sprite as it will be, or as it leaves
 * @param effect its script
 * @param delay milliseconds from the beat's start, with its stagger
 */
record SpriteTransition(
    SpriteEvent event, Sprite before, Sprite after, SpriteEffect effect, double delay) {
  double millis() {
    return effect.millisFor(
        event == SpriteEvent.MOVE ? Boxes.distance(before.box(), after.box()) : 0);
  }

  /** This transition with no travel and no turn. */
  SpriteTransition jumping() {
    return new SpriteTransition(event, after, after, effect, delay);
  }

  /** This transition, starting from another box. */
  SpriteTransition from(Box box) {
    Sprite moved =
        new Sprite(
            before.key(),
            box,
            before.look(),
            before.depth(),
            before.shades(),
            before.spot(),
            before.name(),
            before.tag(),
            before.parent(),
            before.rotation());
    return new SpriteTransition(event, moved, after, effect, delay);
  }
}
