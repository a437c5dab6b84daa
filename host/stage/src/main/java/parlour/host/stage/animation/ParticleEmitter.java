package parlour.host.stage.animation;

import java.util.List;
import java.util.SplittableRandom;
import parlour.api.Box;
import parlour.api.Look;
import parlour.api.Scene;
import parlour.api.Sprite;
import parlour.host.art.script.SpriteEffect;
import parlour.host.art.script.SpriteEvent;

/** Creates particles, which belong to no scene. */
final class ParticleEmitter {
  private static final double PARTICLE_SIZE = 0.3;
  private static final int CONFETTI = 80;
  private static final int CONFETTI_KINDS = 6;

  private final SplittableRandom random = new SplittableRandom(1);
  private final AnimatedSprites allSprites;

  ParticleEmitter(AnimatedSprites allSprites) {
    this.allSprites = allSprites;
  }

  /** Adds the particles of a beat's parts, thinned evenly if they are too many to draw in time. */
  void burst(List<SpriteTransition> transitions, double beatStart) {
    int asked = transitions.stream().mapToInt(ParticleEmitter::count).sum();
    double share = asked == 0 ? 0 : Math.min(1, (double) allSprites.freeParticleSlots() / asked);
    double owed = 0;
    for (SpriteTransition transition : transitions) {
      owed += count(transition) * share;
      int count = (int) (owed + 1e-9);
      owed -= count;
      double turn = count == 0 ? 0 : random.nextDouble();
      for (int particle = 0; particle < count; particle++) {
        double spread = transition.effect().particles().orElseThrow().spread();
        Box from = transition.before().box();
        emit(
            transition.before().look(),
            square(
                from.centreX(),
                from.centreY(),
                Math.min(Boxes.side(from), Math.max(spread, 1)) * PARTICLE_SIZE),
            BuiltInEffects.particle(
                spread, 2 * Math.PI * (turn + particle + random.nextDouble(0.5)) / count, random),
            beatStart + transition.delay());
      }
    }
  }

  /** Throws a fountain of stars in the colours of the theme's pieces. */
  void confetti(Scene scene, double now) {
    for (int piece = 0; piece < CONFETTI; piece++) {
      double side = Math.min(scene.width(), scene.height()) / (piece % 5 < 2 ? 14 : 22);
      emit(
          Look.piece(piece % CONFETTI_KINDS),
          square(scene.width() * random.nextDouble(0.35, 0.65), scene.height() - side, side),
          BuiltInEffects.confetti(scene, random),
          now + random.nextDouble(350));
    }
  }

  private void emit(Look look, Box box, SpriteEffect flight, double start) {
    Sprite sprite = Sprite.of("", box, look).withDepth(Integer.MAX_VALUE);
    SpriteTransition transition =
        new SpriteTransition(SpriteEvent.ENTER, sprite, sprite, flight, 0);
    allSprites
        .add(sprite, AnimatedSprite.Lifecycle.PARTICLE)
        .start(
            new RunningTransition(
                transition,
                start,
                flight.millis(),
                RunningTransition.Scheduling.BACKGROUND,
                false));
  }

  private static Box square(double middleX, double middleY, double side) {
    return new Box(middleX - side / 2, middleY - side / 2, side, side);
  }

  private static int count(SpriteTransition transition) {
    return transition.effect().particles().map(SpriteEffect.Particles::count).orElse(0);
  }
}
