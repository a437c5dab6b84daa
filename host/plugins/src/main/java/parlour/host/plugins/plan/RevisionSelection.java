package parlour.host.plugins.plan;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import parlour.host.plugins.GameTrust;
import parlour.host.plugins.PluginState;
import parlour.host.plugins.store.PluginRegistry;
import parlour.host.plugins.store.StoredJar;

/** Chooses among the revisions of one game, theme or pack: the best that is not known to fail. */
record RevisionSelection(
    PluginRegistry registry,
    Map<Activation.Key, InactiveReason> failures,
    Eligibility eligibility) {

  /** What one kind of plug-in depends on. */
  interface Configurations {
    /** Why a revision cannot run with what is installed. */
    Optional<InactiveReason> unavailable(Candidate candidate);

    /**
     * The ways to run a revision that is not unavailable, best first.
     *
     * @param isUpdate whether the revision that worked last could run in its place
     */
    List<Activation> of(Candidate candidate, boolean isUpdate, boolean hasShippedVersion);

    /** How far a revision is trusted. */
    default GameTrust trustOf(StoredJar jar) {
      return GameTrust.NONE;
    }
  }

  /** Gives {@code entries} one for each candidate, and returns what should run. */
  Optional<Activation> select(
      List<Candidate> candidates,
      Configurations configurations,
      Consumer<ActivationPlan.Entry> entries) {
    boolean hasShippedVersion = candidates.stream().anyMatch(Candidate::shipped);
    Optional<Activation> chosen = Optional.empty();
    Candidate winner = null;
    for (int rank = 0; rank < candidates.size(); rank++) {
      Candidate candidate = candidates.get(rank);
      Optional<InactiveReason> reason =
          eligibility.reasonAgainst(candidate).or(() -> configurations.unavailable(candidate));
      if (reason.isEmpty()) {
        boolean isUpdate = candidates.stream().skip(rank + 1L).anyMatch(eligibility::workedLast);
        List<Activation> ways = configurations.of(candidate, isUpdate, hasShippedVersion);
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
      entries.accept(
          new ActivationPlan.Entry(candidate, configurations.trustOf(candidate.jar()), reason));
    }
    return chosen;
  }

  private Optional<InactiveReason> failureOf(Activation activation) {
    Activation.Key key = activation.key();
    return Optional.ofNullable(registry.revision(key.sha256()).failure)
        .filter(failure -> failure.appliesWith(key.dependencies()))
        .map(InactiveReason::of)
        .filter(reason -> activation.mustKeepSaves() || !reason.awaitsChoice())
        .or(() -> Optional.ofNullable(failures.get(key)));
  }

  private boolean hasHung(Activation activation) {
    InactiveReason failure = failures.get(activation.key());
    return failure != null && failure.state() == PluginState.DISABLED;
  }
}
