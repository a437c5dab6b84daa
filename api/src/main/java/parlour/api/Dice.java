package parlour.api;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * A game's only source of chance. The algorithm is fixed for ever, since saves depend on it.
 *
 * <p>The generator is SplitMix64: each roll adds {@code 0x9e3779b97f4a7c15} to a 64-bit state and
 * returns {@code mix(state)}, where {@code mix} is Stafford's variant 13. The host starts it at
 * {@code mix(mix(seed) + 4 * number + stream)}, where the stream is 1 for the deal (number 0), 2
 * for the player's moves and 3 for ticks, each numbered from 0.
 *
 * <p>Rolling changes the dice, so one thread uses them at a time.
 */
public final class Dice {
  private static final long STEP = 0x9e3779b97f4a7c15L;
  private static final long WORD = 1L << 32;

  private long state;

  private Dice(long state) {
    this.state = state;
  }

  /** Dice that start at this state, for tests and advisors. */
  public static Dice of(long seed) {
    return new Dice(seed);
  }

  /** The dice that the host deals a game with. */
  public static Dice forDeal(long seed) {
    return stream(seed, 1, 0);
  }

  /** The dice for a player's move, when {@code number} of them were played before it. */
  public static Dice forMove(long seed, long number) {
    return stream(seed, 2, number);
  }

  /** The dice for a tick, when {@code number} of them came before it. */
  public static Dice forTick(long seed, long number) {
    return stream(seed, 3, number);
  }

  /** Rolls 64 bits. */
  public long bits() {
    state += STEP;
    return mix(state);
  }

  /**
   * Rolls a number from 0 to {@code bound - 1}, each equally likely, by Lemire's method on the high
   * 32 bits of a roll.
   *
   * @throws IllegalArgumentException unless the bound is positive
   */
  public int below(int bound) {
    if (bound <= 0) {
      throw new IllegalArgumentException("Dice need a positive bound, not " + bound);
    }
    while (true) {
      long product = (bits() >>> 32) * bound;
      long remainder = product & (WORD - 1);
      if (remainder >= bound || remainder >= WORD % bound) {
        return (int) (product >>> 32);
      }
    }
  }

  /** Picks the item at {@code below(items.size())}. */
  public <T> T pick(List<T> items) {
    return items.get(below(items.size()));
  }

  /** A copy in random order, by Fisher and Yates's method from the last item down. */
  public <T> List<T> shuffled(List<T> items) {
    List<T> copy = new ArrayList<>(items);
    for (int last = copy.size() - 1; last > 0; last--) {
      Collections.swap(copy, last, below(last + 1));
    }
    return copy;
  }

  private static Dice stream(long seed, int stream, long number) {
    return new Dice(mix(mix(seed) + 4 * number + stream));
  }

  private static long mix(long value) {
    long z = (value ^ (value >>> 30)) * 0xbf58476d1ce4e5b9L;
    z = (z ^ (z >>> 27)) * 0x94d049bb133111ebL;
    return z ^ (z >>> 31);
  }
}
