package parlour.match3.engine;

import java.util.List;
import parlour.api.Dice;

/** Swaps that fire without a line: two specials, or a colour bomb and any piece with a kind. */
final class Pair {
  private Pair() {}

  static boolean fires(Piece one, Piece other) {
    if (one.type() == Piece.Type.PLAIN) {
      return other.type() == Piece.Type.COLOUR_BOMB;
    }
    if (other.type() == Piece.Type.PLAIN) {
      return one.type() == Piece.Type.COLOUR_BOMB;
    }
    return one.isSpecial() && other.isSpecial();
  }

  /** Sets off the pair. A swap has no direction, so blasts centre on its lower or right cell. */
  static void fire(Play play, Wave wave, int first, int centre) {
    Piece one = play.board.piece(first);
    Piece other = play.board.piece(centre);
    boolean firstIsColour = one.type() == Piece.Type.COLOUR_BOMB;
    if (firstIsColour != (other.type() == Piece.Type.COLOUR_BOMB)) {
      spread(play, wave, firstIsColour ? first : centre, firstIsColour ? other : one);
      return;
    }
    wave.take(first);
    wave.take(centre);
    play.show(Effect.Type.MERGING, centre, one);
    if (firstIsColour) {
      wave.prime(new Blast(Blast.Shape.BOARD, centre, 0, other));
    } else if (one.isStripe() || other.isStripe()) {
      int reach = one.isStripe() && other.isStripe() ? 0 : 1;
      wave.prime(new Blast(Blast.Shape.ROW, centre, reach, other));
      wave.prime(new Blast(Blast.Shape.COLUMN, centre, reach, Piece.NONE));
    } else {
      play.board.put(centre, other.as(Piece.Type.LIT_PAIR));
      wave.prime(new Blast(Blast.Shape.SQUARE, centre, 2, Piece.NONE));
    }
    wave.beat("join");
  }

  /** A colour bomb clears its partner's kind, after passing on the partner's power, if any. */
  private static void spread(Play play, Wave wave, int colourBomb, Piece partner) {
    Board board = play.board;
    List<Integer> targets = board.cells(cell -> board.kind(cell) == partner.kind());
    wave.sendSparks(colourBomb, targets);
    if (partner.isSpecial()) {
      for (int cell : targets) {
        if (board.isLoose(cell)) {
          Piece.Type power = partner.isStripe() ? anyStripe(play.dice) : Piece.Type.BOMB;
          board.put(cell, board.piece(cell).as(power));
        }
      }
      wave.beat("convert");
    }
    long before = play.scorer.score();
    wave.take(colourBomb);
    targets.forEach(wave::strike);
    play.showPoints(colourBomb, before);
    wave.beat("clear");
  }

  static Piece.Type anyStripe(Dice dice) {
    return dice.below(2) == 0 ? Piece.Type.ROW_STRIPE : Piece.Type.COLUMN_STRIPE;
  }
}
