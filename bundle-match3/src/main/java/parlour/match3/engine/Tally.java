package parlour.match3.engine;

import java.util.List;

/**
 * What a game has come to so far.
 *
 * @param peak the highest score that any move ended on
 * @param moves the swaps made
 * @param left the moves that remain in a level, or the seconds in blitz
 * @param combo the waves after the first in the latest move
 * @param cleared how many pieces of each kind were cleared
 * @param keys how many keys reached the bottom
 * @param recent the latest clears, newest first
 */
public record Tally(
    long score,
    long peak,
    int moves,
    int left,
    int combo,
    int bestCombo,
    long[] cleared,
    int keys,
    List<Clear> recent) {

  /** Some pieces of one kind that went in one wave of a move, counted from 1. */
  public record Clear(int kind, int cells, int move) {}

  static Tally opening(int score, int left) {
    return new Tally(score, score, 0, left, 0, 0, new long[Terms.MOST_KINDS], 0, List.of());
  }
}
