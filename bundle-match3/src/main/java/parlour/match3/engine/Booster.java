package parlour.match3.engine;

/** Help that a level offers once. It takes no move, and costs one of the stars for a win. */
public enum Booster {
  /** Deals one blow to a cell. */
  HAMMER("hammer"),
  /** Rearranges the loose plain pieces. */
  SHUFFLE("shuffle"),
  /** Adds {@link #EXTRA_MOVES} moves, even after the last one. */
  MORE_MOVES("more-moves");

  static final int EXTRA_MOVES = 5;

  private final String id;

  Booster(String id) {
    this.id = id;
  }

  /** The name of its action and of its picture. */
  public String id() {
    return id;
  }
}
