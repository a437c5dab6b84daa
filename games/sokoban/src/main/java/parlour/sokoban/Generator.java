package parlour.sokoban;

import java.util.Optional;
import parlour.api.Dice;
import parlour.api.Spot;

/**
 * Makes a level by hill climbing: it moves a wall or a goal, and keeps the change unless the room's
 * hardest {@link Puzzle} gets less interesting. Its limits count positions, and are part of the
 * rules: changing one changes the deals.
 */
final class Generator {
  private static final int ROWS = 5;
  private static final int COLUMNS = 7;
  private static final int MAX_POSITIONS = 90_000;
  private static final int MAX_POSITIONS_A_ROOM = 4_000;

  /** The least that trying a room counts for, which bounds the number of rooms too. */
  private static final int MIN_WORK = 100;

  private Generator() {}

  static Warehouse generate(int boxes, Dice dice) {
    long area = 0;
    for (Spot cell : Spot.grid(ROWS, COLUMNS)) {
      area |= Bitboard.cell(cell.row(), cell.column());
    }
    // Goals side by side in the middle of an open room can always be pulled off.
    long goals = Bitboard.cell(ROWS / 2, 2) * ((1L << boxes) - 1);
    Puzzle best = Puzzle.hardest(area, goals, MIN_WORK);
    for (int work = 0; work < MAX_POSITIONS; ) {
      Optional<Puzzle> tried = mutate(best, area, dice);
      work += Math.max(MIN_WORK, tried.map(Puzzle::work).orElse(0));
      if (tried.isPresent() && rating(tried.get()) >= rating(best)) {
        best = tried.get();
      }
    }
    return best.toWarehouse(dice);
  }

  /** Small rooms are preferred: they are quicker to search, and have nothing in them to spare. */
  private static int rating(Puzzle puzzle) {
    return 5 * puzzle.interest() - Long.bitCount(puzzle.goals()) * Long.bitCount(puzzle.floor());
  }

  private static Optional<Puzzle> mutate(Puzzle puzzle, long area, Dice dice) {
    long floor = puzzle.floor();
    long goals = puzzle.goals();
    for (int changes = 1 + dice.below(3); changes > 0; changes--) {
      long cell = Bitboard.pick(area & ~goals, dice);
      if (dice.below(4) == 0) {
        goals ^= Bitboard.pick(goals, dice) | cell;
        floor |= cell;
      } else {
        floor ^= cell;
      }
    }
    floor = Bitboard.flood(Long.lowestOneBit(goals), floor);
    if ((goals & ~floor) != 0 || floor == goals) {
      return Optional.empty();
    }
    return Optional.of(Puzzle.hardest(floor, goals, MAX_POSITIONS_A_ROOM))
        .filter(found -> found.pushes() > 0);
  }
}
