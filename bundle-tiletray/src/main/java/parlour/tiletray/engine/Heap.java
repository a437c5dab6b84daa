package parlour.tiletray.engine;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The tiles that are left to pick, as the search sees them: numbered from the top down, so that a
 * set of them is a row of bits and ascending order is an order in which they can be picked.
 */
final class Heap {
  private final Tile[] tiles;
  private final long[][] toReach;
  private final int[][] byKind = new int[Tile.KINDS][];
  private final int[] heights;

  Heap(Table table) {
    List<Tile> bottomUp = new ArrayList<>(table.board().tiles());
    bottomUp.addAll(table.shelf());
    Collections.reverse(bottomUp);
    tiles = bottomUp.toArray(Tile[]::new);
    toReach = new long[tiles.length][words()];
    int[][] above = above(table);
    heights = heights(above);
    for (int tile = 0; tile < tiles.length; tile++) {
      toReach[tile][tile / Long.SIZE] = 1L << tile;
      for (int upper : above[tile]) {
        for (int word = 0; word < words(); word++) {
          toReach[tile][word] |= toReach[upper][word];
        }
      }
    }
    Arrays.setAll(
        byKind, kind -> IntStream.range(0, tiles.length).filter(t -> kind(t) == kind).toArray());
  }

  int size() {
    return tiles.length;
  }

  /** How many longs hold a set of tiles. */
  int words() {
    return (tiles.length + Long.SIZE - 1) / Long.SIZE;
  }

  int id(int tile) {
    return tiles[tile].id();
  }

  int kind(int tile) {
    return tiles[tile].kindNumber();
  }

  /** The tiles of a kind, from the top down. */
  int[] ofKind(int kind) {
    return byKind[kind];
  }

  /** A tile and all that must go before it. */
  long[] toReach(int tile) {
    return toReach[tile];
  }

  /** For each tile, how much it helps to be rid of it. */
  int[] worths(Taste taste) {
    return Arrays.stream(heights).map(taste.worthAtHeight()).toArray();
  }

  /** For each tile, how many layers lie under it. */
  private static int[] heights(int[][] above) {
    int[] height = new int[above.length];
    for (int tile = above.length - 1; tile >= 0; tile--) {
      for (int upper : above[tile]) {
        height[upper] = Math.max(height[upper], height[tile] + 1);
      }
    }
    return height;
  }

  /** For each tile, the nearest ones over it. Nothing lies on the shelf's. */
  private int[][] above(Table table) {
    Cover cover = new Cover(table.board());
    int[] numberOfId = new int[table.board().spots().size()];
    int[][] above = new int[tiles.length][0];
    for (int tile = table.shelf().size(); tile < tiles.length; tile++) {
      numberOfId[id(tile)] = tile;
      int[] uppers = new int[Cover.QUARTERS];
      int count = 0;
      for (int quarter = 0; quarter < Cover.QUARTERS; quarter++) {
        int upper = cover.above(id(tile), quarter);
        if (upper != Cover.NOTHING) {
          uppers[count++] = numberOfId[upper];
        }
      }
      above[tile] = Arrays.copyOf(uppers, count);
    }
    return above;
  }
}
