package parlour.match3.engine;

/** What a cell is like. Pieces fall straight past any cell that is not open. */
public enum Terrain {
  OPEN,
  /** No part of the board. */
  HOLE,
  /** Holds its piece in place until a line or a blast reaches it. */
  ICE,
  /** Fills the cell until a blast reaches it or a piece is cleared beside it. */
  STONE,
  /** A stone that takes two blows. */
  BOULDER,
  /** Breaks like a stone, and grows after each swap that broke none of it. */
  MOSS,
  /** A crate's last layer. It breaks like a stone, and a rocket takes off from it. */
  CRATE_1,
  /** A crate that takes two blows. */
  CRATE_2,
  /** A crate that takes three blows. */
  CRATE_3;

  /** Whether it is a stone or a boulder. */
  public boolean isRock() {
    return this == STONE || this == BOULDER;
  }

  /** Whether it fills its cell, and takes a blow when a piece is cleared beside it. */
  public boolean isSolid() {
    return this != OPEN && this != HOLE && this != ICE;
  }

  /** The layers of a crate, or 0 for anything else. */
  public int crateLayers() {
    return switch (this) {
      case CRATE_1 -> 1;
      case CRATE_2 -> 2;
      case CRATE_3 -> 3;
      case OPEN, HOLE, ICE, STONE, BOULDER, MOSS -> 0;
    };
  }

  /** What one blow leaves of it. */
  Terrain worn() {
    return switch (this) {
      case OPEN, ICE, STONE, MOSS, CRATE_1 -> OPEN;
      case BOULDER -> STONE;
      case CRATE_2 -> CRATE_1;
      case CRATE_3 -> CRATE_2;
      case HOLE -> HOLE;
    };
  }
}
