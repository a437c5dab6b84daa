package parlour.host.runtime;

import parlour.api.Dice;
import parlour.api.Move;

/**
 * How far a game has come, which decides the next move's dice.
 *
 * @param mode the mode's id
 * @param step how many moves and ticks led here
 * @param turn how many of those were the player's
 */
public record PlayProgress(String mode, long seed, int step, int turn) {
  /** The dice for a move that is played next. */
  public Dice diceFor(Move move) {
    return move.equals(Move.TICK) ? Dice.forTick(seed, step - turn) : Dice.forMove(seed, turn);
  }

  /** The progress after one more move or tick. */
  public PlayProgress after(Move move) {
    return new PlayProgress(mode, seed, step + 1, move.equals(Move.TICK) ? turn : turn + 1);
  }
}
