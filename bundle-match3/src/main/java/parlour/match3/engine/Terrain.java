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
  BOULDER;

  /** Whether it is a stone or a boulder. */
  public boolean isRock() {
    return this == STONE || this == BOULDER;
  }
}
