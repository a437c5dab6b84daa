package parlour.tiletray.engine;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A position in the search. Nodes sort with the best rated first, and two of one search are equal
 * in that order only if they have taken the same tiles, which also fixes their trays.
 *
 * @param taken the tiles of the {@link TileGraph} that are gone
 * @param singles a bit for each kind of which the tray holds one
 * @param pairs a bit for each kind of which the tray holds two
 * @param worth the sum of what the taken tiles are worth
 * @param rating its worth, less what its tray costs
 * @param parent the position one triple earlier
 */
record Node(long[] taken, int singles, int pairs, int worth, int rating, @Nullable Node parent)
    implements Comparable<Node> {

  static Node start(TileGraph graph, Tray tray) {
    int singles = 0;
    int pairs = 0;
    for (Tile tile : tray.tiles()) {
      int kind = 1 << tile.kindNumber();
      pairs |= singles & kind;
      singles ^= kind;
    }
    return new Node(new long[graph.words()], singles, pairs, 0, 0, null);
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

  /** The picks that lead here from the start, when they are all the graph's tiles. */
  Proof proof(TileGraph graph) {
    int[] picks = new int[graph.size()];
    int next = picks.length;
    for (Node node = this; node.parent != null; node = node.parent) {
      for (int tile = graph.size() - 1; tile >= 0; tile--) {
        if (node.hasTaken(tile) && !node.parent.hasTaken(tile)) {
          picks[--next] = graph.id(tile);
        }
      }
    }
    return new Proof(picks);
  }

  @Override
  public int compareTo(Node other) {
    return rating != other.rating
        ? Integer.compare(other.rating, rating)
        : Arrays.compare(taken, other.taken);
  }
}
