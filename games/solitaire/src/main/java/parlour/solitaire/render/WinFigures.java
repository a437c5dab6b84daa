package parlour.solitaire.render;

import static java.lang.StrictMath.cos;
import static java.lang.StrictMath.sin;

import java.util.ArrayList;
import java.util.List;
import parlour.api.Box;
import parlour.api.Sprite;
import parlour.solitaire.engine.Card;
import parlour.solitaire.engine.Game;

/**
 * The display after a win: the pack forms a wheel, then a heart, and comes to rest in four fans.
 */
final class WinFigures {
  private WinFigures() {}

  /** The cards of a {@linkplain Game#figure() figure}. */
  static List<Sprite> draw(int figure, Box table) {
    List<Sprite> sprites = new ArrayList<>();
    for (int place = 0; place < Card.COUNT; place++) {
      Card card = Card.of(place % Card.KING + 1, place / Card.KING);
      double angle = 2 * Math.PI * place / Card.COUNT;
      Pose pose =
          switch (figure) {
            case 1 -> wheel(angle);
            case 2 -> heart(angle);
            default -> fan(card);
          };
      Box box =
          Box.around(table.centreX() + pose.x(), table.centreY() + pose.y(), 1, CardLooks.HEIGHT);
      sprites.add(
          TableRenderer.card(card, box, CardLooks.face(card), place)
              .withTag("winner")
              .withRotation(Math.toDegrees(pose.angle())));
    }
    return sprites;
  }

  /** A card's centre from the middle of the table, and its clockwise turn in radians. */
  private record Pose(double x, double y, double angle) {}

  private static Pose wheel(double angle) {
    return new Pose(2.45 * sin(angle), -2.45 * cos(angle), angle);
  }

  private static Pose heart(double angle) {
    double x = 16 * sin(angle) * sin(angle) * sin(angle);
    double y = 13 * cos(angle) - 5 * cos(2 * angle) - 2 * cos(3 * angle) - cos(4 * angle);
    return new Pose(0.19 * x, -0.17 * y - 0.42, 0);
  }

  private static Pose fan(Card card) {
    double angle = (card.rank() - 7) * 0.1;
    double x = card.suit() % 2 == 0 ? -1.92 : 1.92;
    double y = card.suit() < 2 ? 0.1 : 3.1;
    return new Pose(x + 1.8 * sin(angle), y - 1.8 * cos(angle), angle);
  }
}
