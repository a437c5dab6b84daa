package parlour.tiletray.engine;

import java.util.ArrayList;
import java.util.List;
import parlour.api.Spot;

/**
 * The tiles on the board and in the side piles. A tile's id is its index here.
 *
 * @param spots where tiles lay at the start, bottom up; every state of a game shares this list
 * @param faces a letter for each spot, or a dot once its tile is taken
 */
public record Board(List<Spot> spots, String faces) {
  private static final char TAKEN = '.';
  private static final char FACE_DOWN = '?';

  /** Whether that tile still lies here. */
  public boolean has(int id) {
    return id >= 0 && id < faces.length() && faces.charAt(id) != TAKEN;
  }

  /** The tile with that id, which still lies here. */
  public Tile tile(int id) {
    return new Tile(id, faces.charAt(id));
  }

  /** Where a tile of this board lies, or lay. */
  public Spot spotOf(Tile tile) {
    return spots.get(tile.id());
  }

  /** The tiles that still lie here, bottom up. */
  public List<Tile> tiles() {
    List<Tile> tiles = new ArrayList<>(faces.length());
    for (int id = 0; id < faces.length(); id++) {
      if (has(id)) {
        tiles.add(tile(id));
      }
    }
    return tiles;
  }

  /** Whether this is the picture in the middle of a shuffle. */
  public boolean isFaceDown() {
    return faces.indexOf(FACE_DOWN) >= 0;
  }

  int size() {
    int size = 0;
    for (int id = 0; id < faces.length(); id++) {
      size += has(id) ? 1 : 0;
    }
    return size;
  }

  /** The rule itself. {@link Cover} answers the same for all tiles at once. */
  boolean isFree(int id) {
    for (int other = id + 1; other < faces.length(); other++) {
      if (has(other) && Spots.covers(spots.get(other), spots.get(id))) {
        return false;
      }
    }
    return true;
  }

  Board without(int id) {
    char[] fewer = faces.toCharArray();
    fewer[id] = TAKEN;
    return new Board(spots, new String(fewer));
  }

  /** The same spots, with these kinds on the tiles that are left, bottom up. */
  Board withKinds(List<Character> kinds) {
    char[] redealt = faces.toCharArray();
    int next = 0;
    for (int id = 0; id < redealt.length; id++) {
      if (has(id)) {
        redealt[id] = kinds.get(next++);
      }
    }
    return new Board(spots, new String(redealt));
  }

  Board faceDown() {
    return new Board(spots, faces.replaceAll("[A-Z]", String.valueOf(FACE_DOWN)));
  }
}
