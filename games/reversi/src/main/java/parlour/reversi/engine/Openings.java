package parlour.reversi.engine;

import java.util.Comparator;
import java.util.stream.Stream;
import parlour.api.Dice;

/** Deals a game that is already under way, and still even. */
final class Openings {
  /** An even number, so that Black is to move. */
  private static final int MOVES = 20;

  private static final int TRIES = 40;

  private Openings() {}

  /** The most even of some openings that a casual player might reach. */
  static Board midgame(Dice dice) {
    return Stream.generate(() -> playOut(dice))
        .limit(TRIES)
        .filter(board -> !board.isOver())
        .min(
            Comparator.comparingInt(board -> Math.abs(Evaluation.of(board.black(), board.white()))))
        .orElse(Board.START);
  }

  private static Board playOut(Dice dice) {
    Board board = Board.START;
    for (int move = 0; move < MOVES && !board.isOver(); move++) {
      board = board.play(Computer.CASUAL.choose(board, dice));
    }
    return board;
  }
}
