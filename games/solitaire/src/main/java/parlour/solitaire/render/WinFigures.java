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
 * The display after a win: the pack forms a ring, then a heart, and comes to rest in four arcs. The
 * cards stay upright, since 52 rotated images are too slow to draw in software.
 */
final class WinFigures {
  private WinFigures() {}

  /** The cards of a {@linkplain Game#figure() figure}. */
  static List<Sprite> draw(int figure, Box table) {
    List<Sprite> sprites = new ArrayList<>();
    for (int place = 0; place < Card.COUNT; place++) {
      Card card = Card.of(place % Card.KING + 1, place / Card.KING);
      double angle = 2 * Math.PI * place / Card.COUNT;
      Offset offset =
          switch (figure) {
            case 1 -> ring(angle);
            case 2 -> heart(angle);
            default -> arc(card);
          };
      Box box =
          Box.around(
              table.centreX() + offset.x(), table.centreY() + offset.y(), 1, CardLooks.HEIGHT);
      sprites.add(TableRenderer.card(card, box, CardLooks.face(card), place).withTag("winner"));
    }
    return sprites;
  }

  /** A card's centre from the middle of the table. */
  private record Offset(double x, double y) {}

  private static Offset ring(double angle) {
    return new Offset(2.45 * sin(angle), -2.45 * cos(angle));
  }

  private static Offset heart(double angle) {
    double x = 16 * sin(angle) * sin(angle) * sin(angle);
    double y = 13 * cos(angle) - 5 * cos(2 * angle) - 2 * cos(3 * angle) - cos(4 * angle);
    return new Offset(0.19 * x, -0.17 * y - 0.42);
  }

  private static Offset arc(Card card) {
    double across = card.rank() - 7;
    return new Offset(0.55 * across, 1.45 * card.suit() - 2.42 + 0.014 * across * across);
  }
}
