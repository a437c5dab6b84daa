package parlour.mahjong;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import parlour.api.Budget;
import parlour.api.Outlook;

/**
 * Searches for a winning pairing, and not for an order of moves: four tiles alike can be paired in
 * only three ways. At each step it tries every way for every group by a {@link Playout}, and goes
 * on with the group that has the fewest left.
 */
final class PairingSearch {
  private static final int FIRST_DEAD_ENDS = 20;

  private final Playout playout;
  private final Budget budget;
  private final int[] partners;

  /** The tiles of each group. One that has ended a line of search moves to the front. */
  private final List<int[]> groups = new ArrayList<>();

  private long deadEndsLeft;

  /** A group, and the partners that are not ruled out for its first unpaired tile. */
  private record Choice(int[] group, int[] options) {}

  PairingSearch(Table table, Budget budget) {
    playout = new Playout(table);
    this.budget = budget;
    int[] groupOf = table.groups();
    partners = new int[groupOf.length];
    Arrays.fill(partners, Playout.UNPAIRED);
    for (int group = 0; group < Face.GROUPS; group++) {
      int wanted = group;
      groups.add(
          IntStream.range(0, groupOf.length).filter(tile -> groupOf[tile] == wanted).toArray());
    }
  }

  /** Searches until it is sure or the budget is spent. */
  Outlook run() {
    Outlook outlook = playout.clears(partners) ? Outlook.UNKNOWN : Outlook.LOST;
    // An early wrong choice can take very long to refute, so it starts again, with a higher limit
    // and its troublesome groups first.
    for (long limit = FIRST_DEAD_ENDS;
        outlook == Outlook.UNKNOWN && !budget.isSpent();
        limit += limit / 4) {
      Arrays.fill(partners, Playout.UNPAIRED);
      deadEndsLeft = limit;
      outlook = search();
    }
    return outlook;
  }

  /** The winning pairing, once it is found. */
  int[] partners() {
    return partners.clone();
  }

  private Outlook search() {
    Choice narrowest = null;
    for (int[] group : groups) {
      int[] open = unpaired(group);
      if (open.length == 0) {
        continue;
      }
      if (deadEndsLeft < 0 || budget.isSpent()) {
        return Outlook.UNKNOWN;
      }
      Choice choice = new Choice(group, options(open));
      if (narrowest == null || choice.options().length < narrowest.options().length) {
        narrowest = choice;
      }
      if (choice.options().length <= 1) {
        break;
      }
    }
    return narrowest == null ? Outlook.WINNABLE : branch(narrowest);
  }

  private Outlook branch(Choice choice) {
    int[] open = unpaired(choice.group());
    for (int partner : choice.options()) {
      pair(open, partner);
      Outlook outlook = search();
      if (outlook != Outlook.LOST) {
        return outlook;
      }
      unpair(open);
    }
    deadEndsLeft--;
    groups.remove(choice.group());
    groups.add(0, choice.group());
    return Outlook.LOST;
  }

  /** The partners for the first of these tiles with which the table might still be cleared. */
  private int[] options(int[] open) {
    int[] options = new int[open.length];
    int count = 0;
    for (int i = 1; i < open.length; i++) {
      pair(open, open[i]);
      if (playout.clears(partners)) {
        options[count++] = open[i];
      }
      unpair(open);
    }
    return Arrays.copyOf(options, count);
  }

  /** Pairs the first of these tiles, and the last two as well if only they remain. */
  private void pair(int[] open, int partner) {
    partners[open[0]] = partner;
    partners[partner] = open[0];
    if (open.length == Face.ALIKE) {
      int[] rest = unpaired(open);
      partners[rest[0]] = rest[1];
      partners[rest[1]] = rest[0];
    }
  }

  private void unpair(int[] tiles) {
    for (int tile : tiles) {
      partners[tile] = Playout.UNPAIRED;
    }
  }

  private int[] unpaired(int[] tiles) {
    return Arrays.stream(tiles).filter(tile -> partners[tile] == Playout.UNPAIRED).toArray();
  }
}
