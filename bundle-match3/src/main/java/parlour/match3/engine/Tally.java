package parlour.match3.engine;

import java.util.List;
import org.jspecify.annotations.Nullable;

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
 * @param boosters those that are unused, or null in a game without any, which is then saved exactly
 *     as release 1.0.0 saved it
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
    List<Clear> recent,
    @Nullable List<Booster> boosters) {

  /** Some pieces of one kind that went in one wave of a move, counted from 1. */
  public record Clear(int kind, int cells, int move) {}

  static Tally opening(int score, int left) {
    return new Tally(score, score, 0, left, 0, 0, new long[Terms.MAX_KINDS], 0, List.of(), null);
  }

  Tally withAllBoosters() {
    return new Tally(
        score,
        peak,
        moves,
        left,
        combo,
        bestCombo,
        cleared,
        keys,
        recent,
        List.of(Booster.values()));
  }

  /** Whether a booster is there to be used. */
  public boolean has(Booster booster) {
    return boosters != null && boosters.contains(booster);
  }

  int boostersUsed() {
    return boosters == null ? 0 : Booster.values().length - boosters.size();
  }
}
