package parlour.game2048.engine;

/**
 * A numbered tile.
 *
 * @param id stays with the tile as it slides and grows, so that the eye can follow it
 * @param cell where it lies, counted in reading order from 0
 * @param value a power of two, from 2
 */
public record Tile(int id, int cell, long value) {
  /** The power of two that it shows: 1 for a 2, and 11 for 2048. */
  public int power() {
    return Long.numberOfTrailingZeros(value);
  }

  Tile at(int newCell) {
    return new Tile(id, newCell, value);
  }

  Tile doubled() {
    return new Tile(id, cell, 2 * value);
  }
}
