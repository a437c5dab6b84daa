package parlour.sudoku;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import parlour.api.Spot;

/**
 * The grid's geometry. Cells are numbered row by row from 0 to 80. A unit is nine cells that hold
 * each digit once: units 0 to 8 are the rows, 9 to 17 the columns, and 18 to 26 the boxes.
 */
final class Units {
  static final int CELLS = 81;
  static final int COUNT = 27;
  static final int FIRST_COLUMN = 9;
  static final int FIRST_BOX = 18;

  /** A set of digits is a mask, in which digit 1 is the lowest bit. */
  static final int ALL_DIGITS = 0x1FF;

  // Tables, because dealing asks these millions of times and division is slow.
  private static final int[] ROW = allCells().map(cell -> cell / 9).toArray();
  private static final int[] COLUMN = allCells().map(cell -> FIRST_COLUMN + cell % 9).toArray();
  private static final int[] BOX =
      allCells().map(cell -> FIRST_BOX + cell / 27 * 3 + cell % 9 / 3).toArray();
  private static final int[][] MEMBERS = new int[COUNT][];
  private static final int[][] PEERS = new int[CELLS][];

  static {
    Arrays.setAll(MEMBERS, unit -> allCells().filter(cell -> holds(unit, cell)).toArray());
    Arrays.setAll(PEERS, cell -> allCells().filter(other -> sees(cell, other)).toArray());
  }

  private Units() {}

  static IntStream allCells() {
    return IntStream.range(0, CELLS);
  }

  static int row(int cell) {
    return ROW[cell];
  }

  static int column(int cell) {
    return COLUMN[cell];
  }

  static int box(int cell) {
    return BOX[cell];
  }

  static List<Integer> of(int cell) {
    return List.of(row(cell), column(cell), box(cell));
  }

  static boolean holds(int unit, int cell) {
    return row(cell) == unit || column(cell) == unit || box(cell) == unit;
  }

  static int[] members(int unit) {
    return MEMBERS[unit];
  }

  /** The members of a unit that a mask picks, in which the first member is the lowest bit. */
  static List<Integer> select(int unit, int mask) {
    List<Integer> cells = new ArrayList<>();
    for (int left = mask; left != 0; left &= left - 1) {
      cells.add(MEMBERS[unit][Integer.numberOfTrailingZeros(left)]);
    }
    return cells;
  }

  /** The 20 other cells that share a unit with this one. */
  static int[] peers(int cell) {
    return PEERS[cell];
  }

  static boolean sees(int cell, int other) {
    return cell != other
        && (row(cell) == row(other) || column(cell) == column(other) || box(cell) == box(other));
  }

  static int bit(int digit) {
    return 1 << (digit - 1);
  }

  static int lowestDigit(int digits) {
    return Integer.numberOfTrailingZeros(digits) + 1;
  }

  /** The digits of a mask, from the lowest. */
  static List<Integer> digits(int mask) {
    return IntStream.rangeClosed(1, 9).filter(digit -> (mask & bit(digit)) != 0).boxed().toList();
  }

  static Spot spot(int cell) {
    return Spot.of(cell / 9, cell % 9);
  }

  static int cell(Spot spot) {
    return 9 * spot.row() + spot.column();
  }
}
