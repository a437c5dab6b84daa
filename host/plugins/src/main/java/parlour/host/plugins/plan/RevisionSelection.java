package parlour.host.plugins.plan;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import parlour.host.plugins.PluginState;
import parlour.host.plugins.store.PluginRegistry;
import parlour.host.plugins.store.StoredJar;

/** Chooses among the revisions of one game or theme: the best that is not known to fail. */
record RevisionSelection(
    PluginRegistry registry,
    Map<Activation.Key, InactiveReason> failures,
    Eligibility eligibility,
    LibrarySelection libraries) {

  /** Gives {@code entries} one for each candidate, and returns what should run. */
  Optional<Activation> select(List<Candidate> candidates, Consumer<ActivationPlan.Entry> entries) {
    Optional<Activation> chosen = Optional.empty();
    Candidate winner = null;
    for (int rank = 0; rank < candidates.size(); rank++) {
      Candidate candidate = candidates.get(rank);
      Optional<InactiveReason> reason =
          eligibility.reasonAgainst(candidate).or(() -> libraries.unsatisfied(candidate.jar()));
      if (reason.isEmpty()) {
        List<Activation> ways = waysToRun(candidates, rank);
        Optional<Activation> working =
            ways.stream().filter(way -> failureOf(way).isEmpty()).findFirst();
        if (working.isEmpty()) {
          reason = failureOf(ways.get(0));
          // A hang concerns this process alone, so it does not bring an older version back.
          winner = winner == null && hasHung(ways.get(0)) ? candidate : winner;
        } else if (winner != null) {
          reason = Optional.of(eligibility.supersededBy(winner, candidate));
        } else {
          winner = candidate;
          chosen = working;
        }
      }
      entries.accept(new ActivationPlan.Entry(candidate, reason));
    }
    return chosen;
  }

  /** With the newest libraries; and failing that, with those that it worked with last. */
  private List<Activation> waysToRun(List<Candidate> candidates, int rank) {
    Candidate candidate = candidates.get(rank);
    boolean hasShippedVersion = candidates.stream().anyMatch(Candidate::shipped);
    List<StoredJar> newest = libraries.newestFor(candidate.jar());
    if (!eligibility.workedLast(candidate)) {
      boolean isUpdate = candidates.stream().skip(rank + 1L).anyMatch(eligibility::workedLast);
      boolean mustKeepSaves = isUpdate && !registry.revision(candidate.sha256()).forced;
      return List.of(
          new Activation(
              candidate,
              newest,
              candidate.shipped() && !isUpdate,
              mustKeepSaves,
              hasShippedVersion));
    }
    List<String> last =
        Objects.requireNonNullElse(registry.family(candidate.family()).libraries, List.of());
    Activation proven = new Activation(candidate, newest, true, false, hasShippedVersion);
    if (last.equals(proven.key().libraries())) {
      return List.of(proven);
    }
    return libraries
        .among(last, candidate.jar())
        .map(
            old ->
                List.of(
                    new Activation(candidate, newest, false, true, hasShippedVersion),
                    new Activation(candidate, old, true, false, hasShippedVersion)))
        .orElse(List.of(new Activation(candidate, newest, false, false, hasShippedVersion)));
  }

  private Optional<InactiveReason> failureOf(Activation activation) {
    Activation.Key key = activation.key();
    return Optional.ofNullable(registry.revision(key.sha256()).failure)
        .filter(failure -> failure.appliesWith(key.libraries()))
        .map(InactiveReason::of)
        .or(() -> Optional.ofNullable(failures.get(key)))
        .filter(reason -> activation.mustKeepSaves() || !reason.awaitsChoice());
  }

  private boolean hasHung(Activation activation) {
    InactiveReason failure = failures.get(activation.key());
    return failure != null && failure.state() == PluginState.DISABLED;
  }
}
