package parlour.tiletray.engine;

/**
 * One tile, wherever it is.
 *
 * @param id follows it from the board to the tray and the shelf, and says nothing about its face
 * @param kind its face, from {@code A} to {@code Z}
 */
public record Tile(int id, char kind) {
  /** How many kinds there can be. */
  public static final int KINDS = 26;

  /** Its kind as a number from 0. */
  public int kindNumber() {
    return kind - 'A';
  }
}
