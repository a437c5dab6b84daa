package parlour.host.stage.motion;

import java.util.List;
import java.util.SplittableRandom;
import parlour.api.Box;
import parlour.api.Look;
import parlour.api.Scene;
import parlour.api.Sprite;
import parlour.host.core.script.Effect;
import parlour.host.core.script.Event;

/** Throws the short-lived things that belong to no scene. */
final class Sparks {
  private static final double SPARK_SIZE = 0.3;
  private static final int CONFETTI = 80;
  private static final int CONFETTI_KINDS = 6;

  private final SplittableRandom random = new SplittableRandom(1);
  private final Cast cast;

  Sparks(Cast cast) {
    this.cast = cast;
  }

  /** Adds the particles of a beat's parts, thinned evenly if they are too many to draw in time. */
  void burst(List<Part> parts, double beatStart) {
    int asked = parts.stream().mapToInt(Sparks::count).sum();
    double share = asked == 0 ? 0 : Math.min(1, (double) cast.roomForSparks() / asked);
    double owed = 0;
    for (Part part : parts) {
      owed += count(part) * share;
      int count = (int) (owed + 1e-9);
      owed -= count;
      double turn = count == 0 ? 0 : random.nextDouble();
      for (int spark = 0; spark < count; spark++) {
        double spread = part.effect().particles().orElseThrow().spread();
        Box from = part.before().box();
        fly(
            part.before().look(),
            square(
                Boxes.middleX(from),
                Boxes.middleY(from),
                Math.min(Boxes.side(from), Math.max(spread, 1)) * SPARK_SIZE),
            Flourishes.spark(
                spread, 2 * Math.PI * (turn + spark + random.nextDouble(0.5)) / count, random),
            beatStart + part.delay());
      }
    }
  }

  /** Throws a fountain of stars in the colours of the theme's pieces. */
  void confetti(Scene scene, double now) {
    for (int piece = 0; piece < CONFETTI; piece++) {
      double side = Math.min(scene.width(), scene.height()) / (piece % 5 < 2 ? 14 : 22);
      fly(
          Look.piece(piece % CONFETTI_KINDS),
          square(scene.width() * random.nextDouble(0.35, 0.65), scene.height() - side, side),
          Flourishes.toss(scene, random),
          now + random.nextDouble(350));
    }
  }

  private void fly(Look look, Box box, Effect flight, double start) {
    Sprite sprite = Sprite.of("", box, look).withDepth(Integer.MAX_VALUE);
    Part part = new Part(Event.ENTER, sprite, sprite, flight, 0);
    cast.add(sprite, Actor.Role.SPARK)
        .start(new Motion(part, start, flight.millis(), Motion.Kind.FREE, false));
  }

  private static Box square(double middleX, double middleY, double side) {
    return new Box(middleX - side / 2, middleY - side / 2, side, side);
  }

  private static int count(Part part) {
    return part.effect().particles().map(Effect.Particles::count).orElse(0);
  }
}
