package parlour.match3.engine;

import parlour.api.Setup;

/** The four ways to play. */
public enum Variant {
  CLASSIC("classic"),
  FREE_SWAP("free-swap"),
  ADVENTURE("adventure"),
  BLITZ("blitz");

  static final String ROWS = "rows";
  static final String COLUMNS = "columns";
  static final String KINDS = "kinds";
  static final String PRESSURE = "pressure";
  static final String BOOSTERS = "boosters";
  static final int SHORTEST_SIDE = 4;

  private final String id;

  Variant(String id) {
    this.id = id;
  }

  static Variant of(Setup setup) throws Refusal {
    for (Variant variant : values()) {
      if (variant.id.equals(setup.mode())) {
        return variant;
      }
    }
    throw new Refusal("setup.mode", setup.mode());
  }

  /** Its mode's id. */
  public String id() {
    return id;
  }

  /** Whether long lines make specials, later waves score more, and dead boards are reshuffled. */
  public boolean hasSpecials() {
    return this == ADVENTURE || this == BLITZ;
  }
}
