package parlour.api;

import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * How a game stands.
 *
 * <pre>{@code
 * Standing.of(Status.PLAYING, score).withCounters(Counter.of("moves-left", 12).asLimit(5))
 * Standing.of(Status.LOST, score).withReason(Text.of("short", 7, Look.piece(2)))
 * }</pre>
 *
 * @param status whether it goes on
 * @param score the score that the table shows
 * @param result the value that records compare, as the game ends or is left; the score unless set
 * @param stars 0 to 3, shown on the result card and on the map
 * @param counters figures shown with the score, in this order
 * @param notes lines for the panel beside the board, newest first
 * @param starScores see {@link #withStarScores}
 * @param reason one line for the result card, such as what was missing
 * @param actions what the buttons of actions show
 * @param tick the time until the next tick, if it is not the mode's
 * @param keyInks the inks of the {@link Keypad}'s keys that are not plain
 */
public record Standing(
    Status status,
    long score,
    long result,
    int stars,
    List<Counter> counters,
    List<Note> notes,
    List<Long> starScores,
    Optional<Text> reason,
    List<ActionState> actions,
    Optional<Duration> tick,
    Map<String, Ink> keyInks) {
  public Standing {
    if (stars < 0 || stars > 3) {
      throw new IllegalArgumentException("A game earns 0 to 3 stars, not " + stars);
    }
    if (starScores.size() > 3) {
      throw new IllegalArgumentException("There are 3 stars, so no more scores: " + starScores);
    }
    for (int star = 1; star < starScores.size(); star++) {
      if (starScores.get(star) < starScores.get(star - 1)) {
        throw new IllegalArgumentException("The scores for stars must not fall: " + starScores);
      }
    }
    tick.ifPresent(Mode::requireTickInterval);
    counters = List.copyOf(counters);
    notes = List.copyOf(notes);
    starScores = List.copyOf(starScores);
    actions = List.copyOf(actions);
    keyInks = Map.copyOf(keyInks);
  }

  /** A standing with only these parts. */
  public Standing(
      Status status, long score, long result, int stars, List<Counter> counters, List<Note> notes) {
    this(
        status,
        score,
        result,
        stars,
        counters,
        notes,
        List.of(),
        Optional.empty(),
        List.of(),
        Optional.empty(),
        Map.of());
  }

  /** A standing with nothing but a score. */
  public static Standing of(Status status, long score) {
    return new Standing(status, score, score, 0, List.of(), List.of());
  }

  /** A copy whose records go by another value than the score. */
  public Standing withResult(long result) {
    return new Standing(
        status, score, result, stars, counters, notes, starScores, reason, actions, tick, keyInks);
  }

  /** A copy with 0 to 3 stars. */
  public Standing withStars(int stars) {
    return new Standing(
        status, score, result, stars, counters, notes, starScores, reason, actions, tick, keyInks);
  }

  /** A copy with these counters. */
  public Standing withCounters(Counter... counters) {
    return withCounters(List.of(counters));
  }

  /** A copy with these counters. */
  public Standing withCounters(List<Counter> counters) {
    return new Standing(
        status, score, result, stars, counters, notes, starScores, reason, actions, tick, keyInks);
  }

  /** A copy with these notes. */
  public Standing withNotes(List<Note> notes) {
    return new Standing(
        status, score, result, stars, counters, notes, starScores, reason, actions, tick, keyInks);
  }

  /**
   * A copy with a bar that the score fills, and a star at each of these scores. Leave out a star
   * that can no longer be earned. The bar only shows the way: {@link #stars} says what is earned.
   */
  public Standing withStarScores(long... scores) {
    List<Long> boxed = Arrays.stream(scores).boxed().toList();
    return new Standing(
        status, score, result, stars, counters, notes, boxed, reason, actions, tick, keyInks);
  }

  /** A copy that says why the game ended as it did, such as "7 cherries short". */
  public Standing withReason(Text reason) {
    return new Standing(
        status,
        score,
        result,
        stars,
        counters,
        notes,
        starScores,
        Optional.of(reason),
        actions,
        tick,
        keyInks);
  }

  /** A copy with counts and on/off states for the buttons of actions. */
  public Standing withActions(ActionState... actions) {
    return withActions(List.of(actions));
  }

  /** A copy with counts and on/off states for the buttons of actions. */
  public Standing withActions(List<ActionState> actions) {
    return new Standing(
        status, score, result, stars, counters, notes, starScores, reason, actions, tick, keyInks);
  }

  /**
   * A copy with its own interval between ticks, of at least 10 ms, for a game that speeds up. It
   * counts only in a mode {@linkplain Mode#withTickEvery with a clock}.
   */
  public Standing withTickEvery(Duration interval) {
    return new Standing(
        status,
        score,
        result,
        stars,
        counters,
        notes,
        starScores,
        reason,
        actions,
        Optional.of(interval),
        keyInks);
  }

  /** A copy that colours keys of the keypad, such as the letters that were tried. */
  public Standing withKeyInks(Map<String, Ink> keyInks) {
    return new Standing(
        status, score, result, stars, counters, notes, starScores, reason, actions, tick, keyInks);
  }
}
