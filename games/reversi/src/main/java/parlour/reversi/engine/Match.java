package parlour.reversi.engine;

/**
 * The whole state of a game.
 *
 * @param strength the computer's, from 1, or 0 for two players
 * @param player the person's side against the computer
 * @param lastSquare the set of the square played last, which is empty at the start
 */
public record Match(Board board, int strength, Side player, long lastSquare) {
  /** Whether one side is the computer's. */
  public boolean hasComputer() {
    return strength > 0;
  }

  /** Whether the game waits for the tick that is the computer's move. */
  public boolean isComputersTurn() {
    return hasComputer() && board.toMove() != player && !board.isOver();
  }

  /** Whether the side that moved last is to move again, because the other had to pass. */
  public boolean followsAPass() {
    return (board.discs(board.toMove()) & lastSquare) != 0 && !board.isOver();
  }

  /** The squares that a person may play now. */
  public long playable() {
    return isComputersTurn() ? 0 : board.playable();
  }

  Match play(long square) {
    return new Match(board.play(square), strength, player, square);
  }
}
