package parlour.host.cli.simulate;

import java.util.Map;
import java.util.TreeMap;
import parlour.api.Standing;
import parlour.api.Status;

/** The endings of some games, added up. */
final class SimulationTotals {
  final Histogram scores = new Histogram();
  final Map<String, Histogram> counters = new TreeMap<>();
  int wins;
  int draws;
  int cutOff;
  long moves;

  void add(Standing last, boolean won, boolean wasCutOff, int movesPlayed) {
    scores.add(last.score());
    last.counters().forEach(counter -> counter(counter.id()).add(counter.value()));
    wins += won ? 1 : 0;
    draws += !won && last.status() == Status.DRAWN ? 1 : 0;
    cutOff += wasCutOff ? 1 : 0;
    moves += movesPlayed;
  }

  void addAll(SimulationTotals other) {
    scores.addAll(other.scores);
    other.counters.forEach((id, histogram) -> counter(id).addAll(histogram));
    wins += other.wins;
    draws += other.draws;
    cutOff += other.cutOff;
    moves += other.moves;
  }

  private Histogram counter(String id) {
    return counters.computeIfAbsent(id, missing -> new Histogram());
  }
}
