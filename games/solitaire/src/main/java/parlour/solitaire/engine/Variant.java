package parlour.solitaire.engine;

import java.util.Locale;
import parlour.api.Setup;

/** The two games. */
public enum Variant {
  KLONDIKE(7, 0),
  FREECELL(8, 4);

  private final int columns;
  private final int cells;

  Variant(int columns, int cells) {
    this.columns = columns;
    this.cells = cells;
  }

  static Variant of(Setup setup) {
    return valueOf(setup.mode().toUpperCase(Locale.ROOT));
  }

  /** Its mode's id. */
  public String id() {
    return name().toLowerCase(Locale.ROOT);
  }

  /** How many columns it has. */
  public int columns() {
    return columns;
  }

  /** How many free cells it has. */
  public int cells() {
    return cells;
  }

  /**
   * Whether moving a card to its foundation can never cost the game, because no card that is still
   * out could want to lie on it. In Klondike cards may come back from the foundations, so the card
   * that could lie on those must be home too.
   *
   * @param home the top rank of each suit's foundation
   */
  public boolean isSafeHome(Card card, int[] home) {
    int otherColour = card.isRed() ? Math.min(home[0], home[3]) : Math.min(home[1], home[2]);
    int sameColour = home[Card.SUITS - 1 - card.suit()];
    return card.rank() <= 2
        || (otherColour >= card.rank() - 1 && (this == FREECELL || sameColour >= card.rank() - 2));
  }

  /** The longest run that can move at once, with so many cells and other columns empty. */
  public int longestRun(int emptyCells, int emptyColumns) {
    return this == FREECELL ? (emptyCells + 1) << emptyColumns : Card.KING;
  }
}
