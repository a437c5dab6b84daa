package parlour.solitaire.solver;

import java.util.List;
import parlour.solitaire.engine.Card;
import parlour.solitaire.engine.Variant;

/**
 * Guesses how far a position is from the win. Each game's first weights were tuned for few steps
 * and short plans, and the later ones care less about length.
 *
 * <p>Klondike's first weights decide which shuffles are proven, so changing them changes released
 * deals.
 *
 * @param move what a move adds to the way so far
 * @param turn what a turn of the stock adds to it
 * @param out for each card that is not on a foundation
 * @param blocking for each that lies above a lower card
 * @param blockingSuit for each that lies above a lower card of its own suit
 * @param unsorted for each that does not fit on the card under it
 * @param faceDown for each that lies face down
 * @param waiting for each in a cell or in the talon
 * @param column for each column that is not empty
 */
record Heuristic(
    int move,
    int turn,
    int out,
    int blocking,
    int blockingSuit,
    int unsorted,
    int faceDown,
    int waiting,
    int column) {
  private static final List<Heuristic> KLONDIKE =
      List.of(
          new Heuristic(5, 1, 6, 6, 5, 4, 16, 17, 1), new Heuristic(1, 0, 4, 6, 8, 2, 30, 12, 0));

  private static final List<Heuristic> FREECELL =
      List.of(
          new Heuristic(9, 0, 2, 8, 1, 11, 0, 12, 10),
          new Heuristic(5, 0, 10, 8, 4, 6, 0, 8, 8),
          new Heuristic(2, 0, 2, 12, 0, 2, 0, 10, 14),
          new Heuristic(2, 0, 12, 2, 10, 4, 0, 4, 2),
          new Heuristic(1, 0, 6, 8, 6, 6, 0, 8, 8));

  private static final long CLUBS = 0x1111111111111L;

  /** Those to try in turn, as a game that misleads one is often easy for another. */
  static List<Heuristic> all(Variant variant) {
    return variant == Variant.KLONDIKE ? KLONDIKE : FREECELL;
  }

  int estimate(CompactGame game) {
    int sum =
        out * game.cardsOut()
            + waiting * (game.cellsUsed + game.talonSize)
            + column * game.columnsUsed;
    for (int index = 0; index < game.columnsUsed; index++) {
      sum += estimateColumn(game, game.bottoms[index]);
    }
    return sum;
  }

  private int estimateColumn(CompactGame game, int bottom) {
    int sum = 0;
    // One bit for each card below. Cards are numbered by rank, so lower cards have lower bits.
    long below = 0;
    for (int id = bottom; id != CompactGame.NONE; id = game.over(id)) {
      Card card = CompactGame.card(id);
      long lower = below & ((1L << (id - card.suit())) - 1);
      sum += lower == 0 ? 0 : blocking;
      sum += (lower & CLUBS << card.suit()) == 0 ? 0 : blockingSuit;
      sum += id == bottom || card.fitsOn(CompactGame.card(game.under(id))) ? 0 : unsorted;
      sum += game.isFaceDown(id) ? faceDown : 0;
      below |= 1L << id;
    }
    return sum;
  }
}
