package parlour.tiletray.engine;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The tiles that are left to pick, and which must go before which, as the search sees them. They
 * are numbered so that a set of them is a row of bits, and ascending order is an order in which
 * they can be picked: the shelf, then the keys with what lies on them, then the rest, top down.
 */
final class TileGraph {
  private final Tile[] tiles;
  private final long[][] toReach;
  private final int[][] byKind = new int[Tile.KINDS][];
  private final int[] heights;
  private final int[] triplesToReach;
  private final boolean keyBehindLock;

  TileGraph(Table table) {
    Board board = table.board();
    Cover cover = new Cover(board);
    BitSet beforeLocks = keysAndTilesOnThem(board, cover);
    keyBehindLock = beforeLocks.stream().anyMatch(id -> board.is(id, Special.Type.LOCKED));
    List<Tile> lastFirst = new ArrayList<>(board.tiles());
    lastFirst.sort(Comparator.comparing(tile -> beforeLocks.get(tile.id())));
    lastFirst.addAll(table.shelf());
    Collections.reverse(lastFirst);
    tiles = lastFirst.toArray(Tile[]::new);
    toReach = new long[tiles.length][words()];
    triplesToReach = new int[tiles.length];
    int[][] before = before(table, cover);
    heights = heights(before);
    for (int tile = 0; tile < tiles.length; tile++) {
      toReach[tile][tile / Long.SIZE] = 1L << tile;
      triplesToReach[tile] = board.triplesToThaw(id(tile));
      for (int earlier : before[tile]) {
        triplesToReach[tile] = Math.max(triplesToReach[tile], triplesToReach[earlier]);
        for (int word = 0; word < words(); word++) {
          toReach[tile][word] |= toReach[earlier][word];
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

  /** How many triples thaw a tile and all that must go before it. */
  int triplesToReach(int tile) {
    return triplesToReach[tile];
  }

  /** Whether a key lies under a locked tile, so that neither can ever be picked. */
  boolean hasKeyBehindLock() {
    return keyBehindLock;
  }

  /** For each tile, how much it helps to be rid of it. */
  int[] worths(Heuristic heuristic) {
    return Arrays.stream(heights).map(heuristic.worthAtHeight()).toArray();
  }

  /** For each tile, the length of the longest chain of tiles that wait for it. */
  private static int[] heights(int[][] before) {
    int[] height = new int[before.length];
    for (int tile = before.length - 1; tile >= 0; tile--) {
      for (int earlier : before[tile]) {
        height[earlier] = Math.max(height[earlier], height[tile] + 1);
      }
    }
    return height;
  }

  private static BitSet keysAndTilesOnThem(Board board, Cover cover) {
    BitSet ids = new BitSet();
    board.specialTiles().stream()
        .filter(special -> special.type() == Special.Type.KEY)
        .forEach(key -> ids.set(key.id()));
    for (int id = ids.nextSetBit(0); id >= 0; id = ids.nextSetBit(id + 1)) {
      Arrays.stream(cover.nearestAbove(id)).forEach(ids::set);
    }
    return ids;
  }

  /** For each tile, the nearest ones over it, and every key if it is locked. */
  private int[][] before(Table table, Cover cover) {
    Board board = table.board();
    int[] numberOfId = new int[board.spots().size()];
    int[][] before = new int[tiles.length][0];
    List<Integer> keys = new ArrayList<>();
    for (int tile = table.shelf().size(); tile < tiles.length; tile++) {
      numberOfId[id(tile)] = tile;
      int[] earlier = cover.nearestAbove(id(tile));
      for (int i = 0; i < earlier.length; i++) {
        earlier[i] = numberOfId[earlier[i]];
      }
      if (board.is(id(tile), Special.Type.KEY)) {
        keys.add(tile);
      } else if (board.is(id(tile), Special.Type.LOCKED)) {
        earlier =
            IntStream.concat(Arrays.stream(earlier), keys.stream().mapToInt(k -> k)).toArray();
      }
      before[tile] = earlier;
    }
    return before;
  }
}
