package parlour.host.plugins.plan;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import parlour.host.plugins.PluginKind;
import parlour.host.plugins.PluginState;
import parlour.host.plugins.store.PluginRegistry;

/**
 * The reasons against a candidate that need no look at its code: safe mode, the player's choices,
 * and its id.
 */
final class Eligibility {
  private final PluginRegistry registry;
  private final boolean safeMode;
  private final Map<ActivationPlan.Id, String> idOwners = new HashMap<>();

  /** An id stays with the plug-in that had it first, even while disabled, since saves go by it. */
  Eligibility(PluginRegistry registry, boolean safeMode, Map<String, List<Candidate>> families) {
    this.registry = registry;
    this.safeMode = safeMode;
    registry
        .families()
        .forEach(
            (key, family) -> {
              if (!safeMode
                  && family.kind != null
                  && family.id != null
                  && !family.kind.equals(PluginKind.LIBRARY.word())) {
                idOwners.putIfAbsent(new ActivationPlan.Id(family.kind, family.id), key);
              }
            });
    families.forEach(
        (key, candidates) ->
            candidates.forEach(
                each ->
                    idBeforeLoading(each)
                        .ifPresent(
                            id ->
                                idOwners.putIfAbsent(
                                    new ActivationPlan.Id(each.jar().kind(), id), key))));
  }

  Map<ActivationPlan.Id, String> idOwners() {
    return idOwners;
  }

  /** Why a candidate may not run at all. */
  Optional<InactiveReason> reasonAgainst(Candidate candidate) {
    if (safeMode && (!candidate.shipped() || candidate.isKept())) {
      return Optional.of(InactiveReason.of(PluginState.DISABLED, "safe-mode"));
    } else if (registry.family(candidate.family()).disabled) {
      return Optional.of(InactiveReason.of(PluginState.DISABLED, "disabled"));
    }
    PluginKind kind = candidate.jar().kind();
    Optional<String> id = kind == PluginKind.GAME ? gameId(candidate) : idBeforeLoading(candidate);
    return id.flatMap(
        wanted ->
            Optional.ofNullable(idOwners.get(new ActivationPlan.Id(kind, wanted)))
                .filter(owner -> !owner.equals(candidate.family()))
                .map(
                    owner ->
                        InactiveReason.of(
                            PluginState.REJECTED,
                            kind == PluginKind.PACK ? "id-taken.pack" : "id-taken",
                            wanted,
                            owner)));
  }

  /** Whether a candidate is the revision that worked last. */
  boolean workedLast(Candidate candidate) {
    return !safeMode && candidate.sha256().equals(registry.family(candidate.family()).active);
  }

  /** Why a candidate is not needed, now that a better one is. */
  InactiveReason supersededBy(Candidate winner, Candidate loser) {
    String version = winner.jar().metadata().version();
    String file = String.valueOf(winner.source().file().getFileName());
    if (loser.sha256().equals(winner.sha256())) {
      return InactiveReason.of(PluginState.SUPERSEDED, "superseded.same", file);
    } else if (registry.revision(loser.sha256()).rolledBack) {
      return InactiveReason.of(PluginState.SUPERSEDED, "superseded.left", version);
    }
    boolean sameVersion = loser.jar().metadata().version().equals(version);
    return InactiveReason.of(
        PluginState.SUPERSEDED,
        sameVersion ? "superseded.build" : "superseded.version",
        version,
        file);
  }

  /** The id that a game's code gave when it was loaded here or by another process. */
  private Optional<String> gameId(Candidate candidate) {
    return Optional.ofNullable(registry.revision(candidate.sha256()).claimedId)
        .or(
            () ->
                Optional.ofNullable(registry.family(candidate.family()).id)
                    .filter(id -> workedLast(candidate)));
  }

  /**
   * A shipped game's file is named after its id, which is thereby reserved while the game loads.
   */
  private static Optional<String> idBeforeLoading(Candidate candidate) {
    return switch (candidate.jar().kind()) {
      case THEME, PACK -> Optional.of(candidate.jar().info().id());
      case GAME -> candidate.shippedId();
      case LIBRARY, UNKNOWN -> Optional.empty();
    };
  }
}
