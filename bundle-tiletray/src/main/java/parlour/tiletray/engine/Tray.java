package parlour.tiletray.engine;

import java.util.ArrayList;
import java.util.List;

/**
 * The picked tiles that wait for their triple.
 *
 * @param tiles from left to right
 */
public record Tray(List<Tile> tiles) {
  /** How many tiles fill it. */
  public static final int SLOTS = 7;

  /** How many alike vanish. */
  public static final int TRIPLE = 3;

  static final Tray EMPTY = new Tray(List.of());

  /** How many slots are empty. */
  public int room() {
    return SLOTS - tiles.size();
  }

  /** How many tiles of a kind it holds. */
  public int count(char kind) {
    int count = 0;
    for (Tile tile : tiles) {
      count += tile.kind() == kind ? 1 : 0;
    }
    return count;
  }

  /** The tray with a tile put after the last of its kind, or else at the end. */
  Tray with(Tile tile) {
    int slot = tiles.size();
    for (int i = 0; i < tiles.size(); i++) {
      if (tiles.get(i).kind() == tile.kind()) {
        slot = i + 1;
      }
    }
    List<Tile> more = new ArrayList<>(tiles);
    more.add(slot, tile);
    return new Tray(List.copyOf(more));
  }

  Tray without(char kind) {
    return new Tray(tiles.stream().filter(tile -> tile.kind() != kind).toList());
  }
}
