package parlour.sudoku;

/** A grid being solved: its digits, and the digits that each empty cell can still take. */
final class Candidates {
  private final int[] digits;
  private final int[] masks;
  private int empty;

  /** Starts from digits that do not clash, with 0 for an empty cell. */
  Candidates(int[] digits) {
    this.digits = digits.clone();
    this.masks = new int[Units.CELLS];
    int[] used = new int[Units.COUNT];
    for (int cell = 0; cell < Units.CELLS; cell++) {
      if (digits[cell] != 0) {
        used[Units.row(cell)] |= Units.bit(digits[cell]);
        used[Units.column(cell)] |= Units.bit(digits[cell]);
        used[Units.box(cell)] |= Units.bit(digits[cell]);
      }
    }
    for (int cell = 0; cell < Units.CELLS; cell++) {
      if (digits[cell] == 0) {
        int taken = used[Units.row(cell)] | used[Units.column(cell)] | used[Units.box(cell)];
        masks[cell] = Units.ALL_DIGITS & ~taken;
        empty++;
      }
    }
  }

  Candidates(Candidates other) {
    digits = other.digits.clone();
    masks = other.masks.clone();
    empty = other.empty;
  }

  boolean isFull() {
    return empty == 0;
  }

  int[] digits() {
    return digits.clone();
  }

  int digit(int cell) {
    return digits[cell];
  }

  /** The digits that a cell can take; none once it is filled. */
  int at(int cell) {
    return masks[cell];
  }

  int count(int cell) {
    return Integer.bitCount(masks[cell]);
  }

  /** Where in a unit any of some digits can go, as a mask of the unit's members. */
  int places(int unit, int digitMask) {
    int places = 0;
    int[] members = Units.members(unit);
    for (int index = 0; index < 9; index++) {
      places |= (masks[members[index]] & digitMask) == 0 ? 0 : 1 << index;
    }
    return places;
  }

  /** The digits that have exactly one place left in a unit. */
  int loneDigits(int unit) {
    int once = 0;
    int twice = 0;
    for (int cell : Units.members(unit)) {
      twice |= once & masks[cell];
      once |= masks[cell];
    }
    return once & ~twice;
  }

  /** The first cell of a unit that can take a digit, or -1. */
  int firstPlace(int unit, int digit) {
    for (int cell : Units.members(unit)) {
      if ((masks[cell] & Units.bit(digit)) != 0) {
        return cell;
      }
    }
    return -1;
  }

  void place(int cell, int digit) {
    digits[cell] = digit;
    masks[cell] = 0;
    empty--;
    for (int peer : Units.peers(cell)) {
      masks[peer] &= ~Units.bit(digit);
    }
  }

  void remove(int cell, int digitMask) {
    masks[cell] &= ~digitMask;
  }

  /**
   * Places every digit that is a cell's last candidate or has one place in a unit, until none is.
   */
  void placeSingles() {
    for (int before = -1; before != empty && empty > 0; ) {
      before = empty;
      for (int cell = 0; cell < Units.CELLS; cell++) {
        if (count(cell) == 1) {
          place(cell, Units.lowestDigit(masks[cell]));
        }
      }
      for (int unit = 0; unit < Units.COUNT; unit++) {
        int lone = loneDigits(unit);
        if (lone != 0) {
          place(firstPlace(unit, Units.lowestDigit(lone)), Units.lowestDigit(lone));
        }
      }
    }
  }

  /** Whether a unit has a cell with no candidate, or a digit with no place. */
  boolean isDeadEnd() {
    for (int unit = 0; unit < Units.COUNT; unit++) {
      int possible = 0;
      for (int cell : Units.members(unit)) {
        if (digits[cell] == 0 && masks[cell] == 0) {
          return true;
        }
        possible |= digits[cell] == 0 ? masks[cell] : Units.bit(digits[cell]);
      }
      if (possible != Units.ALL_DIGITS) {
        return true;
      }
    }
    return false;
  }

  /** The empty cell with the fewest candidates. The grid must not be full. */
  int tightestCell() {
    int best = -1;
    for (int cell = 0; cell < Units.CELLS; cell++) {
      if (digits[cell] == 0 && (best < 0 || count(cell) < count(best))) {
        best = cell;
      }
    }
    return best;
  }
}
