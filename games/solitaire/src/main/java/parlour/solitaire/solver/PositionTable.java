package parlour.solitaire.solver;

import java.util.Arrays;

/** The positions that a search has met, numbered from 0. Whole keys are compared, never hashes. */
final class PositionTable {
  private static final int FIRST_CAPACITY = 1024;

  private byte[] positions = new byte[FIRST_CAPACITY * CompactGame.BYTES];

  /** Open addressing, at most half full: a position's number plus 1, or 0. */
  private int[] slots = new int[2 * FIRST_CAPACITY];

  private int size;

  int size() {
    return size;
  }

  /** Adds a position under the number {@link #size()}, and says whether it was new. */
  boolean add(CompactGame game) {
    if (2 * size == slots.length) {
      grow();
    }
    int slot = find(game.bytes, 0);
    if (slots[slot] != 0) {
      return false;
    }
    System.arraycopy(game.bytes, 0, positions, size * CompactGame.BYTES, CompactGame.BYTES);
    slots[slot] = ++size;
    return true;
  }

  void load(int number, CompactGame into) {
    into.load(positions, number * CompactGame.BYTES);
  }

  /** The slot that holds a key, or the free one where it belongs. */
  private int find(byte[] bytes, int offset) {
    int end = offset + CompactGame.KEY_BYTES;
    int hash = 0;
    for (int at = offset; at < end; at++) {
      hash = (hash + bytes[at]) * 0x9e3779b1;
    }
    for (int slot = hash ^ hash >>> 15; ; slot++) {
      slot &= slots.length - 1;
      int held = (slots[slot] - 1) * CompactGame.BYTES;
      if (held < 0
          || Arrays.equals(bytes, offset, end, positions, held, held + CompactGame.KEY_BYTES)) {
        return slot;
      }
    }
  }

  private void grow() {
    positions = Arrays.copyOf(positions, 2 * positions.length);
    slots = new int[2 * slots.length];
    for (int number = 0; number < size; number++) {
      slots[find(positions, number * CompactGame.BYTES)] = number + 1;
    }
  }
}
