package parlour.nonogram;

import java.util.List;
import java.util.function.Predicate;
import parlour.api.Dice;
import parlour.api.Spot;

/** Makes random pictures that need no guess. */
final class Generator {
  private Generator() {}

  /**
   * Starts from clumps, whose longer runs are pleasanter than noise, and paints undecided squares
   * until none is left. A full grid has none, so this ends within one round for each square.
   */
  static List<String> deal(int size, Dice dice) {
    boolean[][] painted = new boolean[size][size];
    for (Spot spot : Spot.grid(size, size)) {
      int row = spot.row();
      int column = spot.column();
      boolean above = row == 0 ? dice.below(2) == 0 : painted[row - 1][column];
      boolean before = column == 0 ? dice.below(2) == 0 : painted[row][column - 1];
      painted[row][column] = dice.below(100) < 27 + (above ? 26 : 0) + (before ? 26 : 0);
    }
    painted[dice.below(size)][dice.below(size)] = true;
    Predicate<Spot> isPainted = spot -> painted[spot.row()][spot.column()];
    while (true) {
      List<Spot> undecided =
          new LineSolver(Clues.of(size, size, isPainted))
              .unknown().stream().filter(isPainted.negate()).toList();
      if (undecided.isEmpty()) {
        return PictureNotation.rows(size, size, isPainted);
      }
      // A few at once where much is undecided, to keep large grids quick.
      for (int left = 1 + undecided.size() / 50; left > 0; left--) {
        Spot spot = dice.pick(undecided);
        painted[spot.row()][spot.column()] = true;
      }
    }
  }
}
