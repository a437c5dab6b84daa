package parlour.solitaire.engine;

import java.util.List;
import java.util.stream.IntStream;
import parlour.api.Text;

/**
 * A playing card.
 *
 * @param id its place in a pack that is sorted by rank, and then as clubs, diamonds, hearts, spades
 */
public record Card(int id) {
  public static final int SUITS = 4;
  public static final int ACE = 1;
  public static final int KING = 13;
  public static final int COUNT = SUITS * KING;

  static final String RANK_LETTERS = "A23456789TJQK";
  static final String SUIT_LETTERS = "CDHS";

  private static final List<String> SUIT_NAMES = List.of("clubs", "diamonds", "hearts", "spades");

  /** The card of a rank, from 1, and a suit, from 0. */
  public static Card of(int rank, int suit) {
    return new Card((rank - 1) * SUITS + suit);
  }

  /** The sorted pack. */
  public static List<Card> pack() {
    return IntStream.range(0, COUNT).mapToObj(Card::new).toList();
  }

  /** A suit's name in pictures and in the keys of texts. */
  public static String suitName(int suit) {
    return SUIT_NAMES.get(suit);
  }

  /** From 1 for an ace to 13 for a king. */
  public int rank() {
    return id / SUITS + 1;
  }

  /** From 0 for clubs to 3 for spades. */
  public int suit() {
    return id % SUITS;
  }

  /** Whether it is a diamond or a heart. */
  public boolean isRed() {
    return suit() == 1 || suit() == 2;
  }

  /** Whether it may lie on another card in a column: one lower, and of the other colour. */
  public boolean fitsOn(Card other) {
    return rank() + 1 == other.rank() && isRed() != other.isRed();
  }

  /** Its name for people, such as "queen of hearts". */
  public Text name() {
    Text rank = rank() == ACE || rank() > 10 ? Text.of("rank." + rank()) : Text.plain(rank());
    return Text.of("card", rank, Text.of("suit." + suitName(suit())));
  }

  /** The card as positions write it, such as {@code TD}. */
  @Override
  public String toString() {
    return "" + RANK_LETTERS.charAt(rank() - 1) + SUIT_LETTERS.charAt(suit());
  }
}
