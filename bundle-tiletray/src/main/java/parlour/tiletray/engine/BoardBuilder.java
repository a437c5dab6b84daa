package parlour.tiletray.engine;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.IntFunction;
import parlour.api.Spot;

/** Collects the tiles that a reader finds, in any order, and gives them their ids. */
final class BoardBuilder {
  private final NavigableSet<Spot> spots = new TreeSet<>(Spots.BOTTOM_UP);
  private final Map<Spot, Special> specials = new HashMap<>();

  /** The spots so far, bottom up. */
  Set<Spot> spots() {
    return spots;
  }

  void add(Spot spot) {
    spots.add(spot);
  }

  void makeSpecial(Spot spot, Special.Type type, int triples) {
    specials.put(spot, new Special(0, type, triples));
  }

  /** The board, with the kind that {@code kindOfId} gives each tile. */
  Board build(IntFunction<Character> kindOfId) {
    StringBuilder faces = new StringBuilder();
    List<Special> numbered = new ArrayList<>();
    for (Spot spot : spots) {
      int id = faces.length();
      faces.append(kindOfId.apply(id));
      Special special = specials.get(spot);
      if (special != null) {
        numbered.add(special.withId(id));
      }
    }
    return new Board(List.copyOf(spots), faces.toString(), null).withSpecials(numbered);
  }
}
