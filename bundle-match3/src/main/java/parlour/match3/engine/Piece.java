package parlour.match3.engine;

/**
 * What lies in a cell.
 *
 * @param id tells it from its like, so that the eye can follow it
 * @param type what it does
 * @param kind what it lines up with, from 0, or {@link #NO_KIND}
 */
public record Piece(int id, Type type, int kind) {
  /** The kind of whatever never forms a line. */
  public static final int NO_KIND = -1;

  /** What a hole, a stone or a gap holds. */
  static final Piece NONE = new Piece(0, Type.NONE, NO_KIND);

  /** What a piece does. */
  public enum Type {
    NONE,
    PLAIN,
    ROW_STRIPE,
    COLUMN_STRIPE,
    BOMB,
    COLOUR_BOMB,
    /** A bomb between its two blasts. */
    LIT_BOMB,
    /** Two bombs swapped together, between their two blasts. */
    LIT_PAIR,
    /** The item to bring to the bottom. Nothing clears it. */
    KEY,
    /** Flies to where the goals need it most. It has no kind, and any piece sets it off. */
    ROCKET
  }

  /** Whether there is no piece. */
  public boolean isNone() {
    return type == Type.NONE;
  }

  /** Whether it can be part of a line. */
  public boolean hasKind() {
    return kind != NO_KIND;
  }

  /** Whether it is a stripe, a bomb, a colour bomb or a rocket. */
  public boolean isSpecial() {
    return isStripe() || type == Type.BOMB || firesWithAny();
  }

  /** Whether a swap with a plain piece sets it off. */
  boolean firesWithAny() {
    return type == Type.COLOUR_BOMB || type == Type.ROCKET;
  }

  boolean isStripe() {
    return type == Type.ROW_STRIPE || type == Type.COLUMN_STRIPE;
  }

  boolean isLit() {
    return type == Type.LIT_BOMB || type == Type.LIT_PAIR;
  }

  /** The same piece with another power. */
  Piece as(Type other) {
    return switch (other) {
      case PLAIN, ROW_STRIPE, COLUMN_STRIPE, BOMB -> new Piece(id, other, kind);
      case NONE, COLOUR_BOMB, LIT_BOMB, LIT_PAIR, KEY, ROCKET -> new Piece(id, other, NO_KIND);
    };
  }
}
