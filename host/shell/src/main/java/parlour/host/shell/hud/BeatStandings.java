package parlour.host.shell.hud;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import parlour.api.Counter;
import parlour.api.Standing;
import parlour.api.Status;
import parlour.host.runtime.Beat;

/** Gives every beat of a move a standing, so that counters change when their cause is seen. */
public final class BeatStandings {
  /** A move of so few beats is over too soon to count along with. */
  private static final int MAX_UNCOUNTED_BEATS = 2;

  private BeatStandings() {}

  /**
   * The beats, each with the game's own standing or else an even share of the way from {@code
   * before}.
   */
  public static List<Beat> fill(List<Beat> beats, Standing before, Standing after) {
    List<Beat> filled = new ArrayList<>();
    for (int at = 0; at < beats.size(); at++) {
      Beat beat = beats.get(at);
      boolean atEnd = at == beats.size() - 1;
      double share = atEnd || beats.size() <= MAX_UNCOUNTED_BEATS ? 1 : at / (beats.size() - 1.0);
      Standing standing =
          atEnd ? after : beat.standing().orElseGet(() -> between(before, after, share));
      filled.add(new Beat(beat.cue(), beat.scene(), Optional.of(standing)));
    }
    return filled;
  }

  /** A standing with the clocks of a later one: time does not wait for a cascade. */
  public static Standing withClocksOf(Standing latest, Standing shown) {
    return shown.withCounters(
        shown.counters().stream()
            .map(
                counter -> counter.seconds() ? find(latest, counter.id()).orElse(counter) : counter)
            .toList());
  }

  private static Standing between(Standing before, Standing after, double share) {
    if (share == 1) {
      return after;
    }
    List<Counter> counters =
        after.counters().stream()
            .map(
                counter ->
                    new Counter(
                        counter.id(),
                        between(
                            find(before, counter.id()).orElse(counter).value(),
                            counter.value(),
                            share),
                        counter.label(),
                        counter.target(),
                        counter.look(),
                        counter.role(),
                        counter.urgentAt(),
                        counter.seconds()))
            .toList();
    return Standing.of(Status.PLAYING, between(before.score(), after.score(), share))
        .withResult(between(before.result(), after.result(), share))
        .withCounters(counters)
        .withStarScores(after.starScores().stream().mapToLong(Long::longValue).toArray());
  }

  /** A value that falls, such as the moves left, falls at once. */
  private static long between(long from, long to, double share) {
    return to <= from ? to : from + (long) (((double) to - from) * share);
  }

  private static Optional<Counter> find(Standing standing, String id) {
    return standing.counters().stream().filter(counter -> counter.id().equals(id)).findFirst();
  }
}
