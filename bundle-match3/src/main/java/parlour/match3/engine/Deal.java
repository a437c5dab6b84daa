package parlour.match3.engine;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import parlour.api.Dice;

/** Lays out pieces with no ready-made line and at least one move, in a bounded number of tries. */
final class Deal {
  private static final int DEALS = 500;
  private static final int SHUFFLES = 20;

  private Deal() {}

  /** Fills the gaps of a layout, if that can be done. */
  static Optional<Board> fill(Board layout, int kinds, Dice dice) {
    return deal(layout, kinds, dice, layout.lastId());
  }

  /**
   * Rearranges the loose plain pieces of a dead board, or replaces them if that keeps failing.
   * Specials, keys and iced pieces stay where they are.
   */
  static Optional<Board> revive(Board dead, int kinds, Dice dice) {
    List<Integer> loose = dead.cells(dead::isLoose);
    List<Piece> pieces = loose.stream().map(dead::piece).toList();
    Board layout = dead.copy();
    loose.forEach(cell -> layout.put(cell, Piece.NONE));
    for (int attempt = 0; attempt < SHUFFLES; attempt++) {
      Board board = layout.copy();
      List<Piece> hand = new ArrayList<>(dice.shuffled(pieces));
      loose.forEach(cell -> board.put(cell, hand.remove(firstQuiet(board, cell, hand))));
      if (isPlayable(board)) {
        return Optional.of(board);
      }
    }
    return deal(layout, kinds, dice, dead.lastId());
  }

  /** A kind that makes no line in a cell, each as likely as another; any kind if all of them do. */
  static int quietKind(Board board, int cell, int kinds, Dice dice) {
    int[] quiet = new int[kinds];
    int count = 0;
    for (int kind = 0; kind < kinds; kind++) {
      if (!Group.wouldForm(board, kind, cell, Board.NOWHERE)) {
        quiet[count++] = kind;
      }
    }
    return count == 0 ? dice.below(kinds) : quiet[dice.below(count)];
  }

  private static Optional<Board> deal(Board layout, int kinds, Dice dice, int lastId) {
    for (int attempt = 0; attempt < DEALS; attempt++) {
      Board board = layout.copy();
      for (int cell = 0; cell < board.size(); cell++) {
        if (board.isGap(cell)) {
          int kind = quietKind(board, cell, kinds, dice);
          board.put(cell, new Piece(lastId + 1 + cell, Piece.Type.PLAIN, kind));
        }
      }
      if (isPlayable(board)) {
        return Optional.of(board);
      }
    }
    return Optional.empty();
  }

  private static int firstQuiet(Board board, int cell, List<Piece> hand) {
    for (int index = 0; index < hand.size(); index++) {
      if (!Group.wouldForm(board, hand.get(index).kind(), cell, Board.NOWHERE)) {
        return index;
      }
    }
    return 0;
  }

  private static boolean isPlayable(Board board) {
    return Group.findAll(board).isEmpty() && Swaps.exist(board);
  }
}
