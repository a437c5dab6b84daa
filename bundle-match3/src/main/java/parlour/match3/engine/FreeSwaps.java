package parlour.match3.engine;

import java.util.AbstractList;
import java.util.Objects;
import java.util.RandomAccess;
import parlour.api.Move;

/** Every swap of two unlike pieces. There are thousands, so each is made only when asked for. */
final class FreeSwaps extends AbstractList<Move> implements RandomAccess {
  private final Board board;

  /** For each cell, how many swaps start in earlier cells; then, how many there are in all. */
  private final int[] before;

  FreeSwaps(Board board) {
    this.board = board;
    before = new int[board.size() + 1];
    int[] alikeToCome = board.census();
    for (int cell = 0; cell < board.size(); cell++) {
      int toCome = board.size() - 1 - cell;
      before[cell + 1] = before[cell] + toCome - --alikeToCome[board.kind(cell)];
    }
  }

  @Override
  public int size() {
    return before[board.size()];
  }

  @Override
  public Move get(int index) {
    Objects.checkIndex(index, size());
    int first = 0;
    while (before[first + 1] <= index) {
      first++;
    }
    int second = first;
    for (int passed = before[first]; passed <= index; ) {
      second++;
      passed += board.kind(second) == board.kind(first) ? 0 : 1;
    }
    return new Move.Swap(board.spot(first), board.spot(second));
  }
}
