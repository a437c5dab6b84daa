package parlour.solitaire.solver;

import java.util.Arrays;
import parlour.solitaire.engine.Area;
import parlour.solitaire.engine.Card;
import parlour.solitaire.engine.Game;
import parlour.solitaire.engine.Pile;
import parlour.solitaire.engine.Variant;

/**
 * A game as the search sees it: one byte a card, saying what it lies on. The order of the columns
 * and of the cells is not in that, so games that differ only so are one position. Any card that
 * turning the stock would bring up counts as playable, and safe moves are made at once.
 *
 * <p>It is scratch memory, loaded again for each position.
 */
final class CompactGame {
  // Where a card is, if not on another card.
  static final int COLUMN = Card.COUNT;
  static final int CELL = COLUMN + 1;
  static final int HOME = COLUMN + 2;
  static final int TALON = COLUMN + 3;

  /** The bytes that tell positions apart: the cards, and how the stock's threes are cut. */
  static final int KEY_BYTES = Card.COUNT + 1;

  /** After those comes the size of the waste, which only decides how long turning takes. */
  static final int BYTES = KEY_BYTES + 1;

  static final int NONE = -1;

  private static final int CUT = Card.COUNT;
  private static final int TURNED = Card.COUNT + 1;
  private static final int FACE_DOWN = 64;
  private static final Card[] CARDS = Card.pack().toArray(Card[]::new);

  final Variant variant;
  final int draw;
  final byte[] bytes = new byte[BYTES];

  // What follows from the bytes.
  final int[] home = new int[Card.SUITS];
  final int[] bottoms = new int[Card.COUNT];
  final int[] cells = new int[Card.COUNT];
  final int[] talon = new int[Card.COUNT];
  int columnsUsed;
  int cellsUsed;
  int talonSize;

  private final int[] over = new int[Card.COUNT];
  private final int[] talonOrder;

  CompactGame(Game game) {
    variant = game.variant();
    draw = game.draw();
    talonOrder = game.talon().stream().mapToInt(Card::id).toArray();
    for (Pile pile : game.piles()) {
      for (int index = 0; index < pile.size(); index++) {
        int place =
            switch (pile.area()) {
              case STOCK, WASTE -> TALON;
              case CELL -> CELL;
              case FOUNDATION -> HOME;
              case COLUMN -> index == 0 ? COLUMN : pile.cards().get(index - 1).id();
            };
        bytes[pile.cards().get(index).id()] =
            (byte) (index < pile.faceDown() ? place | FACE_DOWN : place);
      }
      if (pile.area() == Area.WASTE) {
        bytes[TURNED] = (byte) pile.size();
      }
    }
    index();
    playSafeMoves();
  }

  static Card card(int id) {
    return CARDS[id];
  }

  void load(byte[] from, int offset) {
    System.arraycopy(from, offset, bytes, 0, BYTES);
    index();
  }

  /** Becomes what another game is after a card, with those on it, has moved to a card or place. */
  void loadAfter(CompactGame before, int card, int to) {
    System.arraycopy(before.bytes, 0, bytes, 0, BYTES);
    if (under(card) == TALON) {
      int index = 0;
      while (before.talon[index] != card) {
        index++;
      }
      bytes[TURNED] = (byte) index;
    }
    move(card, to);
    index();
    playSafeMoves();
  }

  /** The card or place that a card lies on. */
  int under(int card) {
    return bytes[card] & ~FACE_DOWN;
  }

  /** The card that lies on a card, or {@link #NONE}. */
  int over(int card) {
    return over[card];
  }

  boolean isFaceDown(int card) {
    return (bytes[card] & FACE_DOWN) != 0;
  }

  boolean isNextHome(int card) {
    return home[CARDS[card].suit()] == CARDS[card].rank() - 1;
  }

  int turned() {
    return bytes[TURNED];
  }

  int cardsOut() {
    return Card.COUNT - home[0] - home[1] - home[2] - home[3];
  }

  private void move(int card, int to) {
    int from = under(card);
    if (from < COLUMN) {
      bytes[from] = (byte) under(from);
      over[from] = NONE;
    }
    bytes[card] = (byte) to;
  }

  private void playSafeMoves() {
    int out = cardsOut();
    for (int suit = 0, idle = 0; idle < Card.SUITS; suit = (suit + 1) % Card.SUITS) {
      int card = home[suit] * Card.SUITS + suit;
      idle++;
      if (card < Card.COUNT
          && over[card] == NONE
          && under(card) != TALON
          && variant.isSafeHome(CARDS[card], home)) {
        move(card, HOME);
        home[suit]++;
        idle = 0;
      }
    }
    if (cardsOut() < out) {
      index();
    }
  }

  private void index() {
    Arrays.fill(over, NONE);
    Arrays.fill(home, 0);
    columnsUsed = 0;
    cellsUsed = 0;
    talonSize = 0;
    for (int card = 0; card < Card.COUNT; card++) {
      int under = under(card);
      if (under < COLUMN) {
        over[under] = card;
      } else if (under == HOME) {
        home[card % Card.SUITS]++;
      } else if (under == COLUMN) {
        bottoms[columnsUsed++] = card;
      } else if (under == CELL) {
        cells[cellsUsed++] = card;
      }
    }
    for (int card : talonOrder) {
      if (under(card) == TALON) {
        talon[talonSize++] = card;
      }
    }
    // From a whole number of turns, or from the end, the same cards come up as from the start.
    bytes[CUT] = turned() == talonSize || turned() % draw == 0 ? 0 : bytes[TURNED];
  }
}
