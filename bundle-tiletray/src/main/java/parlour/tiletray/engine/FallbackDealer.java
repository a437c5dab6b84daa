package parlour.tiletray.engine;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import parlour.api.Dice;

/**
 * The dealer's last resort when no shuffle can be proved: it lays the faces along a way through the
 * board, triple after triple. That wins if any arrangement does.
 */
final class FallbackDealer {
  private FallbackDealer() {}

  /** A redealt table with its proof; empty when the tray is past saving, or the board is stuck. */
  static Optional<Table> arrange(Table table, Dice dice) {
    Optional<Deque<Integer>> found = wayThrough(table.board(), dice);
    if (found.isEmpty()) {
      return Optional.empty();
    }
    Deque<Integer> way = found.get();
    List<Tile> shelf = new ArrayList<>(table.shelf());
    char[] faces = table.board().faces().toCharArray();
    int[] picks = new int[table.tilesToPick()];
    int next = 0;
    for (char kind : kindsInWinningOrder(table, dice)) {
      Optional<Tile> shelved = shelf.stream().filter(tile -> tile.kind() == kind).findFirst();
      if (shelved.isPresent()) {
        shelf.remove(shelved.get());
        picks[next++] = shelved.get().id();
      } else {
        faces[way.element()] = kind;
        picks[next++] = way.remove();
      }
    }
    Table arranged = table.with(table.board().withFaces(new String(faces)));
    Proof proof = new Proof(picks).restAt(arranged);
    return proof.isKnown() ? Optional.of(arranged.with(proof)) : Optional.empty();
  }

  /** What completes the tray's pairs, then its single tiles, then whole triples at random. */
  private static List<Character> kindsInWinningOrder(Table table, Dice dice) {
    int[] toPick = new int[Tile.KINDS];
    Stream.concat(table.board().tiles().stream(), table.shelf().stream())
        .forEach(tile -> toPick[tile.kindNumber()]++);
    List<List<Character>> runs = new ArrayList<>();
    for (int kind = 0; kind < Tile.KINDS; kind++) {
      for (int left = toPick[kind]; left > 0; left -= Tray.TRIPLE) {
        runs.add(Collections.nCopies(Math.min(left, Tray.TRIPLE), (char) ('A' + kind)));
      }
    }
    return dice.shuffled(runs).stream()
        .sorted(Comparator.comparingInt(List::size))
        .flatMap(List::stream)
        .toList();
  }

  /**
   * The ids of the board's tiles in a random order in which they can be picked, given a triple for
   * every three picks. Empty if ice or locks leave nothing to pick on the way.
   */
  static Optional<Deque<Integer>> wayThrough(Board board, Dice dice) {
    Deque<Integer> way = new ArrayDeque<>();
    Board rest = board;
    while (rest.size() > 0) {
      List<Integer> pickable = rest.pickable();
      if (pickable.isEmpty()) {
        return Optional.empty();
      }
      int id = dice.pick(pickable);
      way.add(id);
      rest = SpecialTiles.unlock(rest.without(id));
      if (way.size() % Tray.TRIPLE == 0) {
        rest = SpecialTiles.thaw(rest);
      }
    }
    return Optional.of(way);
  }
}
