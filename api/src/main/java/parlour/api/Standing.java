package parlour.api;

import java.util.List;

/**
 * How a game stands.
 *
 * <pre>{@code
 * Standing.of(Status.PLAYING, score).withCounters(Counter.of("moves-left", 12))
 * }</pre>
 *
 * @param status whether it goes on
 * @param score the score that the table shows
 * @param result the value that records compare, as the game ends or is left; the score unless set
 * @param stars 0 to 3, shown on the result card and in the level picker
 * @param counters figures shown with the score, in this order
 * @param notes lines for the panel beside the board, newest first
 */
public record Standing(
    Status status, long score, long result, int stars, List<Counter> counters, List<Note> notes) {
  public Standing {
    if (stars < 0 || stars > 3) {
      throw new IllegalArgumentException("A game earns 0 to 3 stars, not " + stars);
    }
    counters = List.copyOf(counters);
    notes = List.copyOf(notes);
  }

  /** A standing with nothing but a score. */
  public static Standing of(Status status, long score) {
    return new Standing(status, score, score, 0, List.of(), List.of());
  }

  /** A copy whose records go by another value than the score. */
  public Standing withResult(long result) {
    return new Standing(status, score, result, stars, counters, notes);
  }

  /** A copy with 0 to 3 stars. */
  public Standing withStars(int stars) {
    return new Standing(status, score, result, stars, counters, notes);
  }

  /** A copy with these counters. */
  public Standing withCounters(Counter... counters) {
    return withCounters(List.of(counters));
  }

  /** A copy with these counters. */
  public Standing withCounters(List<Counter> counters) {
    return new Standing(status, score, result, stars, counters, notes);
  }

  /** A copy with these notes. */
  public Standing withNotes(List<Note> notes) {
    return new Standing(status, score, result, stars, counters, notes);
  }
}
