package parlour.tiletray.engine;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import parlour.api.Move;
import parlour.api.Spot;

/**
 * A way to win without props.
 *
 * @param picks the id of every tile that is left to pick, in order
 */
public record Proof(int[] picks) {
  /** No way is known. */
  public static final Proof NONE = new Proof(new int[0]);

  /** Whether there is a way in it. */
  public boolean isKnown() {
    return picks.length > 0;
  }

  /** Its picks as the moves of the table that it wins. */
  public List<Move> moves(Table table) {
    List<Integer> shelf = new ArrayList<>(table.shelf().stream().map(Tile::id).toList());
    List<Move> moves = new ArrayList<>(picks.length);
    for (int id : picks) {
      int slot = shelf.indexOf(id);
      Spot spot = slot < 0 ? table.board().spots().get(id) : Spots.shelf(slot);
      moves.add(new Move.Tap(spot));
      if (slot >= 0) {
        shelf.remove(slot);
      }
    }
    return moves;
  }

  /**
   * What is left of it at a later table on the same spots, if that still wins, and otherwise {@link
   * #NONE}. Taking a tile early never covers or locks another, so only the tray and the ice can
   * spoil the rest.
   */
  public Proof restAt(Table later) {
    int[] held = new int[Tile.KINDS];
    later.tray().tiles().forEach(tile -> held[tile.kindNumber()]++);
    int room = later.tray().room();
    int[] rest = new int[picks.length];
    int count = 0;
    int triples = 0;
    for (int id : picks) {
      int kind = kindToPick(later, id);
      if (kind >= 0) {
        if (room == 0 || triples < later.board().triplesToThaw(id)) {
          return NONE;
        }
        room--;
        if (++held[kind] % Tray.TRIPLE == 0) {
          room += Tray.TRIPLE;
          triples++;
        }
        rest[count++] = id;
      }
    }
    return count == later.tilesToPick() ? new Proof(Arrays.copyOf(rest, count)) : NONE;
  }

  /** Picking the shelved tiles straight back leads to the position that this proves. */
  Proof afterShelving(List<Tile> shelved) {
    if (!isKnown()) {
      return NONE;
    }
    return new Proof(
        IntStream.concat(shelved.stream().mapToInt(Tile::id), Arrays.stream(picks)).toArray());
  }

  private static int kindToPick(Table table, int id) {
    if (table.board().has(id)) {
      return table.board().tile(id).kindNumber();
    }
    for (Tile tile : table.shelf()) {
      if (tile.id() == id) {
        return tile.kindNumber();
      }
    }
    return -1;
  }
}
