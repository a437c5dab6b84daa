package parlour.match3.engine;

import java.time.Duration;
import parlour.api.Gesture;
import parlour.api.Mode;
import parlour.api.Option;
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

  /** What the host needs to know to offer it. */
  public Mode mode() {
    Mode neighbours = Mode.of(id, Gesture.SWAP_NEIGHBOURS);
    return switch (this) {
      case CLASSIC -> sized(neighbours, 8, 6);
      case FREE_SWAP ->
          sized(Mode.of(id, Gesture.SWAP_ANY), 10, 7).with(Option.toggle(PRESSURE, false));
      case ADVENTURE -> neighbours.withLevels(Level.COUNT);
      case BLITZ -> sized(neighbours, 8, 6).withTickEvery(Duration.ofSeconds(1));
    };
  }

  /** Whether long lines make specials, later waves score more, and dead boards are reshuffled. */
  public boolean hasSpecials() {
    return this == ADVENTURE || this == BLITZ;
  }

  private static Mode sized(Mode mode, int side, int kinds) {
    return mode.with(Option.range(ROWS, SHORTEST_SIDE, Board.LONGEST_SIDE, side))
        .with(Option.range(COLUMNS, SHORTEST_SIDE, Board.LONGEST_SIDE, side))
        .with(Option.range(KINDS, Terms.FEWEST_KINDS, Terms.MOST_KINDS, kinds));
  }
}
