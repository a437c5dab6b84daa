package parlour.match3.engine;

import java.util.List;
import parlour.api.Dice;

/** Swaps that fire without a line: two specials, or a colour bomb or rocket and a plain piece. */
final class Pair {
  private static final int ROCKETS_FROM_TWO = 3;

  private Pair() {}

  static boolean fires(Piece one, Piece other) {
    if (one.type() == Piece.Type.PLAIN) {
      return other.firesWithAny();
    }
    if (other.type() == Piece.Type.PLAIN) {
      return one.firesWithAny();
    }
    return one.isSpecial() && other.isSpecial();
  }

  /** Sets off the pair. A swap has no direction, so blasts centre on its lower or right cell. */
  static void fire(Play play, Wave wave, int first, int centre) {
    Piece one = play.board.piece(first);
    Piece other = play.board.piece(centre);
    boolean firstIsColour = one.type() == Piece.Type.COLOUR_BOMB;
    if (firstIsColour != (other.type() == Piece.Type.COLOUR_BOMB)) {
      spread(play, wave, firstIsColour ? first : centre, firstIsColour ? centre : first);
      return;
    }
    if (!one.isSpecial() || !other.isSpecial()) {
      // A rocket takes off, and the plain piece may make a line where it lands.
      wave.strike(one.isSpecial() ? first : centre);
      wave.clear(Group.findAll(play.board), cell -> cell == first || cell == centre);
      return;
    }
    wave.take(first);
    wave.take(centre);
    play.show(Effect.Type.MERGING, centre, one);
    if (firstIsColour) {
      wave.prime(new Blast(Blast.Shape.BOARD, centre, 0, other));
    } else if (one.type() == Piece.Type.ROCKET) {
      launch(wave, centre, other, other);
    } else if (other.type() == Piece.Type.ROCKET) {
      launch(wave, centre, one, other);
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

  /** A rocket carries a stripe or a bomb to its target. Two rockets become three. */
  private static void launch(Wave wave, int cell, Piece cargo, Piece shown) {
    Blast own = Blast.of(cargo, cell);

    wave.prime(new Blast(own.shape(), cell, own.reach(), shown, true));
    for (int more = 1; own.homing() && more < ROCKETS_FROM_TWO; more++) {
      wave.prime(new Blast(own.shape(), cell, 0, Piece.NONE, true));
    }
  }

  /**
   * A colour bomb clears its partner's kind, after passing on the partner's power, if any. With a
   * rocket it takes the commonest kind.
   */
  private static void spread(Play play, Wave wave, int colourBomb, int partnerCell) {
    Board board = play.board;
    Piece partner = board.piece(partnerCell);
    List<Integer> targets =
        partner.hasKind()
            ? board.cells(cell -> board.kind(cell) == partner.kind())
            : wave.commonestKind();
    wave.sendSparks(colourBomb, targets);
    if (partner.isSpecial()) {
      for (int cell : targets) {
        if (board.isLoose(cell)) {
          Piece.Type power = partner.isStripe() ? anyStripe(play.dice) : partner.type();
          board.put(cell, board.piece(cell).as(power));
        }
      }
      wave.beat("convert");
    }
    long before = play.scorer.score();
    wave.take(colourBomb);
    targets.forEach(wave::strike);
    wave.strike(partnerCell); // A rocket has no kind, so it is not among the targets.
    play.showPoints(colourBomb, before);
    wave.beat("clear");
  }

  static Piece.Type anyStripe(Dice dice) {
    return dice.below(2) == 0 ? Piece.Type.ROW_STRIPE : Piece.Type.COLUMN_STRIPE;
  }
}
