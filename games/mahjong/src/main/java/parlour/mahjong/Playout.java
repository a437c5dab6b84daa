package parlour.mahjong;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntConsumer;
import parlour.api.Move;

/**
 * Plays a table out once it is decided which tile goes with which. Taking tiles never blocks
 * another, so the order does not matter: the pairing wins if taking every free pair clears it.
 *
 * <p>Tiles may also be left {@link #UNPAIRED}. Those of a group then get an easier rule: the first
 * two must go together, and the rest may go alone. What cannot be cleared even so is lost however
 * they are paired.
 */
final class Playout {
  static final int UNPAIRED = -1;

  private static final int NONE = -1;

  private final List<Tile> tiles;
  private final Blockers blockers;
  private final int[] groups;
  private final int[] freed;
  private final int[] taken;
  private final boolean[] waiting;
  private final int[] firstUnpaired = new int[Face.GROUPS];
  private final IntConsumer onFree = this::enqueue;
  private int freedCount;
  private int takenCount;

  Playout(Table table) {
    tiles = table.tiles();
    blockers = new Blockers(table.spots());
    groups = table.groups();
    freed = new int[groups.length];
    taken = new int[groups.length];
    waiting = new boolean[groups.length];
  }

  /** Whether every tile goes, given the index of each one's partner. */
  boolean clears(int[] partners) {
    freedCount = 0;
    takenCount = 0;
    Arrays.fill(waiting, false);
    Arrays.fill(firstUnpaired, NONE);
    blockers.reset(onFree);
    for (int i = 0; i < freedCount; i++) {
      int tile = freed[i];
      boolean unpaired = partners[tile] == UNPAIRED;
      int other = unpaired ? firstUnpaired[groups[tile]] : partners[tile];
      if (other != NONE && waiting[other]) {
        take(other);
        take(tile);
      } else if (unpaired && other != NONE) {
        take(tile);
      } else {
        waiting[tile] = true;
        if (unpaired) {
          firstUnpaired[groups[tile]] = tile;
        }
      }
    }
    return takenCount == groups.length;
  }

  /** The moves of a complete pairing, as far as it goes. */
  List<Move> moves(int[] partners) {
    clears(partners);
    List<Move> moves = new ArrayList<>();
    for (int i = 0; i < takenCount; i += 2) {
      moves.add(new Move.Swap(tiles.get(taken[i]).spot(), tiles.get(taken[i + 1]).spot()));
    }
    return moves;
  }

  private void take(int tile) {
    waiting[tile] = false;
    taken[takenCount++] = tile;
    blockers.remove(tile, onFree);
  }

  private void enqueue(int tile) {
    freed[freedCount++] = tile;
  }
}
