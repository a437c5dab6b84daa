package parlour.match3.engine;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import parlour.api.Move;
import parlour.api.Status;

/** What must hold between moves, checked the slow and obvious way. */
final class StillBoards {
  private StillBoards() {}

  static void check(Game game) {
    Board board = game.board();
    String diagram = Diagram.write(board);
    assertThat(diagram).doesNotContain("?");
    assertThat(hasLine(board)).as("a line in %s", diagram).isFalse();
    assertThat(Arrays.stream(board.pieces()).filter(piece -> !piece.isNone()).map(Piece::id))
        .doesNotHaveDuplicates();
    assertThat(game.effects()).isEmpty();
  }

  /** Every legal move, found by making each swap and looking at the whole board. */
  static List<Move> bruteForce(Game game) {
    Board board = game.board().copy();
    Variant variant = game.terms().variant();
    List<Move> moves = new ArrayList<>();
    for (int first = 0; first < board.size(); first++) {
      for (int second = first + 1; second < board.size(); second++) {
        if (variant == Variant.FREE_SWAP
            ? board.kind(first) != board.kind(second)
            : board.spot(first).isBeside(board.spot(second)) && works(board, first, second)) {
          moves.add(new Move.Swap(board.spot(first), board.spot(second)));
        }
      }
    }
    if (variant == Variant.BLITZ) {
      moves.add(Move.TICK);
    }
    return game.status() == Status.PLAYING ? moves : List.of();
  }

  private static boolean works(Board board, int first, int second) {
    if (!board.isOpen(first) || !board.isOpen(second)) {
      return false;
    }
    List<Piece> both = List.of(board.piece(first), board.piece(second));
    if (both.stream().allMatch(Piece::isSpecial)
        || (both.stream()
                .anyMatch(
                    piece ->
                        piece.type() == Piece.Type.COLOUR_BOMB || piece.type() == Piece.Type.ROCKET)
            && both.stream().anyMatch(Piece::hasKind))) {
      return true;
    }
    board.swap(first, second);
    boolean lined = hasLine(board);
    board.swap(first, second);
    return lined;
  }

  private static boolean hasLine(Board board) {
    for (int cell = 0; cell < board.size(); cell++) {
      if ((board.column(cell) + 2 < board.columns() && threeAlike(board, cell, 1))
          || (board.row(cell) + 2 < board.rows() && threeAlike(board, cell, board.columns()))
          || (board.matchesSquares() && isSquare(board, cell))) {
        return true;
      }
    }
    return false;
  }

  private static boolean threeAlike(Board board, int cell, int step) {
    int kind = board.kind(cell);
    return kind >= 0 && board.kind(cell + step) == kind && board.kind(cell + 2 * step) == kind;
  }

  private static boolean isSquare(Board board, int cell) {
    int below = cell + board.columns();
    return board.column(cell) + 1 < board.columns()
        && below < board.size()
        && board.kind(cell) >= 0
        && IntStream.of(cell + 1, below, below + 1)
            .allMatch(other -> board.kind(other) == board.kind(cell));
  }
}
