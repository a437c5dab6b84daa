package parlour.mahjong;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import parlour.api.Spot;

/**
 * A game's whole state.
 *
 * @param layout every spot that had a tile at the start, bottom up
 * @param tiles those that are left, bottom up
 * @param proof for each tile the index of its partner in a way to win, or empty if none is known
 * @param shuffles how many have been used
 * @param matched the pair that is leaving, in the beat that shows it; otherwise empty
 */
public record Table(
    List<Spot> layout, List<Tile> tiles, int[] proof, int shuffles, List<Tile> matched) {
  /** A table of which nothing is proved. */
  static Table of(List<Spot> layout, List<Tile> tiles) {
    return new Table(layout, tiles, new int[0], 0, List.of());
  }

  List<Spot> spots() {
    return tiles.stream().map(Tile::spot).toList();
  }

  /** The group of each tile. */
  int[] groups() {
    return tiles.stream().mapToInt(tile -> tile.face().group()).toArray();
  }

  boolean isProven() {
    return proof.length > 0;
  }

  Table withProof(int[] partners) {
    return new Table(layout, tiles, partners, shuffles, matched);
  }

  Table withShuffles(int count) {
    return new Table(layout, tiles, proof, count, matched);
  }

  Table showing(List<Tile> pair) {
    return new Table(layout, tiles, proof, shuffles, pair);
  }

  /**
   * Without a pair. The partners that it leaves behind pair up, and are kept if that still wins.
   */
  Table without(int first, int second) {
    int[] kept = IntStream.range(0, tiles.size()).filter(i -> i != first && i != second).toArray();
    Table rest =
        of(layout, Arrays.stream(kept).mapToObj(tiles::get).toList()).withShuffles(shuffles);
    if (!isProven()) {
      return rest;
    }
    int[] partners = proof.clone();
    partners[proof[first]] = proof[second];
    partners[proof[second]] = proof[first];
    int[] renumbered =
        Arrays.stream(kept).map(i -> Arrays.binarySearch(kept, partners[i])).toArray();
    return new Playout(rest).clears(renumbered) ? rest.withProof(renumbered) : rest;
  }
}
