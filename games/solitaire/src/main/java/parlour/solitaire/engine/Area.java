package parlour.solitaire.engine;

import java.util.Locale;

/** A kind of pile. */
public enum Area {
  /** Klondike's cards that are yet to be turned. */
  STOCK,
  /** Klondike's turned cards, of which the top one can be played. */
  WASTE,
  /** One of FreeCell's places for a single card. */
  CELL,
  /** Where a suit is built up from its ace. Its number is the suit. */
  FOUNDATION,
  /** Where cards are built down in alternating colours. */
  COLUMN;

  /** Its name in spots and in the keys of texts. */
  public String id() {
    return name().toLowerCase(Locale.ROOT);
  }
}
