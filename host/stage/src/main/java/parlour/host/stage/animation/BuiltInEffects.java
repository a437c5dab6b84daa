package parlour.host.stage.animation;

import java.util.Arrays;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import parlour.api.Box;
import parlour.api.Direction;
import parlour.api.Scene;
import parlour.host.art.script.Easing;
import parlour.host.art.script.Keyframes;
import parlour.host.art.script.SpriteEffect;
import parlour.host.art.script.SpriteEffect.KeyframeTrack;
import parlour.host.art.script.SpriteEvent;

/** The effects that are the host's own, whatever a game's scripts say. */
final class BuiltInEffects {
  private static final double REDUCED_MILLIS = 140;
  private static final int ARC_STEPS = 12;

  /** Marks a hinted sprite. */
  static final SpriteEffect PULSE =
      effect(
          900,
          Easing.LINEAR,
          Map.of(KeyframeTrack.SCALE, keys(1, 1.07, 1.1, 1.07, 1, 1.07, 1.1, 1.07, 1)));

  /** Stands in for a shake when motion is reduced. */
  static final SpriteEffect BLINK =
      effect(260, Easing.LINEAR, Map.of(KeyframeTrack.OPACITY, keys(1, 0.45, 1)));

  /** Returns a dropped sprite to its box, unless the game moves it first. */
  static final SpriteEffect RETURN = effect(150, Easing.OUT, Map.of());

  private BuiltInEffects() {}

  /** Shakes a sprite from side to side, for a refused move. */
  static SpriteEffect shake(Box box) {
    double reach = 0.08 * Boxes.side(box);
    return effect(
        280,
        Easing.LINEAR,
        Map.of(KeyframeTrack.X, keys(0, -reach, reach, -reach * 0.6, reach * 0.4, 0)));
  }

  /** Moves a sprite a little and back, for a refused slide. */
  static SpriteEffect nudge(Box box, Direction direction) {
    double reach = 0.05 * Boxes.side(box);
    return effect(
        170,
        Easing.OUT,
        Map.of(
            KeyframeTrack.X,
            keys(0, reach * direction.columns(), 0),
            KeyframeTrack.Y,
            keys(0, reach * direction.rows(), 0)));
  }

  /** Replaces the effects of beats that were skipped. */
  static SpriteEffect catchUp(SpriteEvent event, double millis) {
    return effect(millis, Easing.OUT, fade(event));
  }

  /** One particle's path. */
  static SpriteEffect particle(double spread, double angle, SplittableRandom random) {
    double reach = spread * random.nextDouble(0.55, 1);
    double x = reach * Math.cos(angle);
    double y = reach * Math.sin(angle);
    return effect(
        random.nextDouble(320, 480),
        Easing.OUT,
        Map.of(
            KeyframeTrack.X,
            keys(0, x),
            KeyframeTrack.Y,
            arc(y - 0.1 * spread, 0.25 * spread),
            KeyframeTrack.SCALE,
            keys(0.8, 1, 1, 0.85, 0)));
  }

  /** A star thrown up from the foot of the board, for a win. */
  static SpriteEffect confetti(Scene scene, SplittableRandom random) {
    double height = scene.height() * random.nextDouble(0.5, 0.95);
    return effect(
        random.nextDouble(900, 1300),
        Easing.LINEAR,
        Map.of(
            KeyframeTrack.X, keys(0, scene.width() * random.nextDouble(-0.75, 0.75)),
            KeyframeTrack.Y, arc(-3.4 * height, 2.9 * height),
            KeyframeTrack.ROTATE, keys(0, random.nextDouble(-240, 240)),
            KeyframeTrack.OPACITY, keys(0, 1, 1, 1, 1, 1, 1, 1, 0)));
  }

  /** An effect for reduced motion: it may fade, but nothing travels, turns or grows. */
  static SpriteEffect reduced(SpriteEffect effect, SpriteEvent event) {
    Keyframes opacity = effect.tracks().get(KeyframeTrack.OPACITY);
    return new SpriteEffect(
        effect.linger() ? effect.millis() : Math.min(effect.millis(), REDUCED_MILLIS),
        0,
        Math.min(effect.delay(), REDUCED_MILLIS),
        effect.swapAt(),
        Easing.LINEAR,
        Optional.empty(),
        opacity == null ? fade(event) : Map.of(KeyframeTrack.OPACITY, opacity),
        Optional.empty(),
        effect.sound(),
        effect.linger());
  }

  private static Map<KeyframeTrack, Keyframes> fade(SpriteEvent event) {
    return switch (event) {
      case ENTER -> Map.of(KeyframeTrack.OPACITY, keys(0, 1));
      case LEAVE -> Map.of(KeyframeTrack.OPACITY, keys(1, 0));
      case MOVE, CHANGE -> Map.of();
    };
  }

  private static Keyframes arc(double speed, double gravity) {
    return new Keyframes(
        IntStream.rangeClosed(0, ARC_STEPS)
            .mapToDouble(step -> (double) step / ARC_STEPS)
            .mapToObj(time -> speed * time + gravity * time * time)
            .toList());
  }

  private static Keyframes keys(double... values) {
    return new Keyframes(Arrays.stream(values).boxed().toList());
  }

  private static SpriteEffect effect(
      double millis, Easing easing, Map<KeyframeTrack, Keyframes> tracks) {
    return new SpriteEffect(
        millis,
        0,
        0,
        0,
        easing,
        Optional.empty(),
        tracks,
        Optional.empty(),
        Optional.empty(),
        false);
  }
}
