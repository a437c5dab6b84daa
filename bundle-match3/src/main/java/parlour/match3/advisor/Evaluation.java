package parlour.match3.advisor;

import java.util.Arrays;
import parlour.api.Engine;
import parlour.api.Status;
import parlour.match3.engine.Board;
import parlour.match3.engine.Game;
import parlour.match3.engine.Goal;
import parlour.match3.engine.Piece;
import parlour.match3.engine.Terrain;

/** How good a position is, in a unit of about one cleared piece. */
final class Evaluation {
  private static final double WIN = 10_000;
  private static final double POINTS_A_PIECE = 12;

  private Evaluation() {}

  static double of(Game game, Engine<Game> rules) {
    long score = game.tally().score();
    return switch (game.terms().variant()) {
      // Classic ends when the moves run out, so the first few are worth far more than points.
      case CLASSIC -> score - 400.0 / (1 + rules.moves(game).size());
      case FREE_SWAP -> score;
      case BLITZ -> score / POINTS_A_PIECE + specialsWorth(game.board());
      case ADVENTURE -> ofLevel(game);
    };
  }

  private static double ofLevel(Game game) {
    double worth = 0.1 * game.tally().score() / POINTS_A_PIECE;
    if (game.status() == Status.WON) {
      return WIN + worth;
    }
    for (Goal goal : game.terms().goals()) {
      worth -= work(goal, game);
    }
    Board board = game.board();
    // Specials and open space only pay while there are moves left to use them in.
    double future = Math.min(1, game.tally().left() / 3.0);
    return worth + future * (specialsWorth(board) - 2.0 * obstacles(board));
  }

  /** Roughly how many pieces must yet be cleared to meet a goal. */
  private static double work(Goal goal, Game game) {
    int missing = goal.missing(game.board(), game.tally());
    return switch (goal.type()) {
      case SCORE -> missing / POINTS_A_PIECE;
      case COLLECT -> 3.0 * missing;
      case KEYS -> 5 * rowsForKeys(game.board(), missing);
      // The last few are the hardest to reach, so they count for more.
      case JELLY, ICE, STONES -> 2.0 * missing + 12 * Math.sqrt(missing);
      case MOSS -> 4.0 * missing + 12 * Math.sqrt(missing);
      case CRATES -> 3.0 * crateLayers(game.board()) + 12 * Math.sqrt(missing);
    };
  }

  private static double rowsForKeys(Board board, int missing) {
    int toCome = missing;
    double rows = 0;
    for (int cell = 0; cell < board.size(); cell++) {
      if (board.piece(cell).type() == Piece.Type.KEY) {
        toCome--;
        rows++;
        for (int below = cell + board.columns(); below < board.size(); below += board.columns()) {
          rows += board.isOpen(below) ? 1 : 0;
        }
      }
    }
    return rows + toCome * (board.rows() + 1.0);
  }

  private static int obstacles(Board board) {
    return board.count(cell -> !board.isOpen(cell) && board.terrain()[cell] != Terrain.HOLE)
        + board.count(cell -> board.terrain()[cell] == Terrain.BOULDER);
  }

  private static int crateLayers(Board board) {
    return Arrays.stream(board.terrain()).mapToInt(Terrain::crateLayers).sum();
  }

  /** What the specials in hand are worth, and more where two can be swapped together. */
  private static double specialsWorth(Board board) {
    double worth = 0;
    for (int cell = 0; cell < board.size(); cell++) {
      if (isReady(board, cell)) {
        worth +=
            switch (board.piece(cell).type()) {
              case COLOUR_BOMB -> 18;
              case BOMB -> 10;
              case ROCKET -> 5;
              default -> 6;
            };
        boolean pairsRight = board.column(cell) + 1 < board.columns() && isReady(board, cell + 1);
        worth += pairsRight || isReady(board, cell + board.columns()) ? 10 : 0;
      }
    }
    return worth;
  }

  private static boolean isReady(Board board, int cell) {
    return cell < board.size() && board.piece(cell).isSpecial() && board.isOpen(cell);
  }
}
