package parlour.tiletray.engine;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A position in the search. Nodes sort with the most promising first, and two of one search are
 * equal in that order only if they have taken the same tiles, which also fixes their trays.
 *
 * @param taken the tiles of the {@link Heap} that are gone
 * @param singles a bit for each kind of which the tray holds one
 * @param pairs a bit for each kind of which the tray holds two
 * @param worth the sum of what the taken tiles are worth
 * @param promise its worth, less what its tray costs
 * @param parent the position one triple earlier
 */
record Node(long[] taken, int singles, int pairs, int worth, int promise, @Nullable Node parent)
    implements Comparable<Node> {

  static Node start(Heap heap, Tray tray) {
    int singles = 0;
    int pairs = 0;
    for (Tile tile : tray.tiles()) {
      int kind = 1 << tile.kindNumber();
      pairs |= singles & kind;
      singles ^= kind;
    }
    return new Node(new long[heap.words()], singles, pairs, 0, 0, null);
  }

  int room() {
    return Tray.SLOTS - Integer.bitCount(singles) - 2 * Integer.bitCount(pairs);
  }

  /** How many more of a kind make a triple. */
  int missing(int kind) {
    return Tray.TRIPLE - ((singles >> kind) & 1) - 2 * ((pairs >> kind) & 1);
  }

  boolean hasTaken(int tile) {
    return (taken[tile / Long.SIZE] & (1L << tile)) != 0;
  }

  /** The picks that lead here from the start, when they are all the heap's tiles. */
  Proof proof(Heap heap) {
    int[] picks = new int[heap.size()];
    int next = picks.length;
    for (Node node = this; node.parent != null; node = node.parent) {
      for (int tile = heap.size() - 1; tile >= 0; tile--) {
        if (node.hasTaken(tile) && !node.parent.hasTaken(tile)) {
          picks[--next] = heap.id(tile);
        }
      }
    }
    return new Proof(picks);
  }

  @Override
  public int compareTo(Node other) {
    return promise != other.promise
        ? Integer.compare(other.promise, promise)
        : Arrays.compare(taken, other.taken);
  }
}
