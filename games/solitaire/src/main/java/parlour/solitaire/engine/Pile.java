package parlour.solitaire.engine;

import java.util.List;
import java.util.stream.Stream;
import parlour.api.Spot;

/**
 * A place for cards.
 *
 * @param number which of its area it is, from 0
 * @param cards the buried one first
 * @param faceDown how many of a column's first cards lie face down
 */
public record Pile(Area area, int number, List<Card> cards, int faceDown) {
  public Pile {
    cards = List.copyOf(cards);
  }

  static Pile of(Area area, int number, List<Card> cards) {
    return new Pile(area, number, cards, 0);
  }

  /** How many cards it has. */
  public int size() {
    return cards.size();
  }

  /** Whether it has none. */
  public boolean isEmpty() {
    return cards.isEmpty();
  }

  /** Its uncovered card. */
  public Card top() {
    return cards.get(size() - 1);
  }

  /** Whether the card at an index shows its face. */
  public boolean isFaceUp(int index) {
    return area != Area.STOCK && index >= faceDown;
  }

  /** The spot of its top card, or of its place if it is empty. */
  public Spot spot() {
    return area == Area.STOCK || area == Area.WASTE
        ? Spot.in(area.id())
        : Spot.in(area.id(), number);
  }

  /** The spot of a card. Only in a column does a covered card have one of its own. */
  public Spot spot(int index) {
    return area == Area.COLUMN && index < size() - 1 ? Spot.in(area.id(), number, index) : spot();
  }

  /** The index of the first card that could leave, with those on it. */
  int runStart() {
    int start = Math.max(0, size() - 1);
    while (area == Area.COLUMN
        && start > faceDown
        && cards.get(start).fitsOn(cards.get(start - 1))) {
      start--;
    }
    return start;
  }

  /** This pile without the cards from an index on. The card that this uncovers turns up. */
  Pile before(int index) {
    return new Pile(
        area, number, cards.subList(0, index), Math.min(faceDown, Math.max(0, index - 1)));
  }

  Pile plus(List<Card> more) {
    return new Pile(area, number, Stream.concat(cards.stream(), more.stream()).toList(), faceDown);
  }

  boolean isSamePlace(Pile other) {
    return area == other.area && number == other.number;
  }
}
