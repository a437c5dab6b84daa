package parlour.mahjong;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import parlour.api.Advice;
import parlour.api.Budget;
import parlour.api.Outlook;
import parlour.api.Solver;
import parlour.api.Spot;
import parlour.api.Text;

/**
 * Says whether a table can be cleared without a shuffle, and how. It sees every face. While the
 * table's own proof or the last one found still holds, it answers without searching.
 */
final class PairSolver implements Solver<Table> {
  /** The spot of each tile's partner, in the last pairing that was found. */
  private final Map<Spot, Spot> found = new HashMap<>();

  @Override
  public Advice advise(Table table, Budget budget) {
    Optional<int[]> known = table.isProven() ? Optional.of(table.proof()) : remembered(table);
    if (known.isPresent()) {
      return winning(table, known.get());
    }
    PairingSearch search = new PairingSearch(table, budget);
    return switch (search.run()) {
      case WINNABLE -> {
        remember(table.spots(), search.partners());
        yield winning(table, search.partners());
      }
      case LOST -> lost();
      case UNKNOWN ->
          Rules.pairs(table).stream().findFirst().map(Advice::of).orElseGet(() -> lost());
    };
  }

  private static Advice winning(Table table, int[] partners) {
    return new Advice(new Playout(table).moves(partners), Outlook.WINNABLE);
  }

  private static Advice lost() {
    return new Advice(List.of(Rules.SHUFFLE.move()), Outlook.LOST)
        .withReason(Text.of("hint.lost"), List.of());
  }

  private void remember(List<Spot> spots, int[] partners) {
    found.clear();
    for (int tile = 0; tile < partners.length; tile++) {
      found.put(spots.get(tile), spots.get(partners[tile]));
    }
  }

  /** The last pairing, if it fits this table and wins it. */
  private Optional<int[]> remembered(Table table) {
    List<Spot> spots = table.spots();
    int[] groups = table.groups();
    int[] partners = new int[groups.length];
    for (int tile = 0; tile < partners.length; tile++) {
      Spot partner = found.get(spots.get(tile));
      partners[tile] = partner == null ? -1 : spots.indexOf(partner);
      if (partners[tile] < 0 || groups[partners[tile]] != groups[tile]) {
        return Optional.empty();
      }
    }
    return Optional.of(partners).filter(new Playout(table)::clears);
  }
}
