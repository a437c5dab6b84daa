package parlour.solitaire.render;

import java.util.List;
import parlour.api.Box;
import parlour.api.Ink;
import parlour.api.Look;
import parlour.api.Text;
import parlour.solitaire.engine.Card;

/**
 * What cards look like. The top of a face has a large rank and suit, which is all that shows in a
 * column; under that are the pips, or a court card's portrait.
 */
final class CardLooks {
  /** A card's height, in widths. */
  static final double HEIGHT = 1.4;

  static final Look BACK = Look.art("back");

  private static final List<String> COURTS = List.of("jack", "queen", "king");

  /** For each rank to ten, its pips as a lane (left, middle, right) and a place from 0 to 6. */
  private static final List<String> PIPS =
      List.of(
          "m3",
          "m0 m6",
          "m0 m3 m6",
          "l0 r0 l6 r6",
          "l0 r0 m3 l6 r6",
          "l0 r0 l3 r3 l6 r6",
          "l0 r0 m1 l3 r3 l6 r6",
          "l0 r0 m1 l3 r3 m5 l6 r6",
          "l0 r0 l2 r2 m3 l4 r4 l6 r6",
          "l0 r0 m1 l2 r2 l4 r4 m5 l6 r6");

  private static final List<Look> FACES = Card.pack().stream().map(CardLooks::compose).toList();

  private CardLooks() {}

  static Look face(Card card) {
    return FACES.get(card.id());
  }

  private static Look compose(Card card) {
    Look suit = Look.art(Card.suitName(card.suit()));
    Look rank = Look.label(Text.plain(index(card)), card.isRed() ? Ink.RED : Ink.PLAIN);
    Look face =
        Look.art("card")
            .with(
                Look.invisible().with(rank),
                part(card.rank() == 10 ? 0.28 : 0.21, 0.195, card.rank() == 10 ? 0.48 : 0.36, 0.36))
            .with(suit, part(0.79, 0.195, 0.27, 0.27));
    if (card.rank() > 10) {
      String court = COURTS.get(card.rank() - 11) + (card.isRed() ? "-red" : "-black");
      return face.with(Look.art(court), part(0.5, 0.86, 0.86, 0.94))
          .with(suit, part(0.19, 0.51, 0.16, 0.16));
    }
    double size = card.rank() == Card.ACE ? 0.66 : card.rank() <= 8 ? 0.24 : 0.21;
    for (String pip : PIPS.get(card.rank() - 1).split(" ", -1)) {
      double x = 0.5 + 0.23 * ("lmr".indexOf(pip.charAt(0)) - 1);
      double y = 0.86 + (0.91 - size) * (pip.charAt(1) - '3') / 6;
      face = face.with(suit, part(x, y, size, size));
    }
    return face;
  }

  private static String index(Card card) {
    return card.rank() == 10 ? "10" : card.toString().substring(0, 1);
  }

  /** A part of a card by its centre and size, all in card widths. */
  private static Box part(double x, double y, double width, double height) {
    return Box.around(x, y / HEIGHT, width, height / HEIGHT);
  }
}
