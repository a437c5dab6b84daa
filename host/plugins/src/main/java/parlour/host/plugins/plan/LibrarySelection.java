package parlour.host.plugins.plan;

import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import parlour.host.plugins.GameTrust;
import parlour.host.plugins.PluginKind;
import parlour.host.plugins.PluginState;
import parlour.host.plugins.resolve.HostCapabilities;
import parlour.host.plugins.resolve.LibraryResolver;
import parlour.host.plugins.store.PluginRegistry;
import parlour.host.plugins.store.StoredJar;

/** Chooses each game's libraries, and from that the state of each library. */
final class LibrarySelection {
  private final Eligibility eligibility;
  private final HostCapabilities host;
  private final List<StoredJar> available;
  private final LibraryResolver<StoredJar> resolver;

  LibrarySelection(
      Map<String, List<Candidate>> families,
      PluginRegistry registry,
      Eligibility eligibility,
      HostCapabilities host) {
    this.eligibility = eligibility;
    this.host = host;
    this.available =
        families.values().stream()
            .flatMap(List::stream)
            .filter(
                each ->
                    each.jar().kind() == PluginKind.LIBRARY
                        && eligibility.reasonAgainst(each).isEmpty())
            .sorted(CandidateRanking.bestFirst(registry))
            .map(Candidate::jar)
            .distinct()
            .toList();
    this.resolver = new LibraryResolver<>(available, host::satisfies);
  }

  /** Why a bundle cannot run with any choice of the installed libraries. */
  Optional<InactiveReason> unsatisfied(StoredJar bundle) {
    return resolver
        .unsatisfied(bundle)
        .map(
            requirement ->
                new InactiveReason(
                    requirement.isForLibrary() ? PluginState.WAITING : PluginState.REJECTED,
                    host.explain(requirement),
                    requirement.filter(),
                    false));
  }

  /** The newest libraries that suit a game. */
  List<StoredJar> newestFor(StoredJar game) {
    return resolver.librariesFor(game);
  }

  /** A game's libraries from among those with these hashes, if they are installed and enough. */
  Optional<List<StoredJar>> among(List<String> hashes, StoredJar game) {
    LibraryResolver<StoredJar> limited =
        new LibraryResolver<>(
            available.stream().filter(each -> hashes.contains(each.sha256())).toList(),
            host::satisfies);
    return limited.unsatisfied(game).isEmpty()
        ? Optional.of(limited.librariesFor(game))
        : Optional.empty();
  }

  /**
   * A library's best version is active, and so is any other that one of {@code games} runs with.
   */
  Optional<Activation> select(
      List<Candidate> candidates, List<Activation> games, Consumer<ActivationPlan.Entry> entries) {
    Set<String> used =
        games.stream()
            .flatMap(game -> game.key().dependencies().stream())
            .collect(Collectors.toCollection(HashSet::new));
    Candidate best = null;
    for (Candidate candidate : candidates) {
      Optional<InactiveReason> reason =
          eligibility.reasonAgainst(candidate).or(() -> unsatisfied(candidate.jar()));
      boolean isUsed = used.remove(candidate.sha256());
      if (reason.isEmpty() && best == null) {
        best = candidate;
      } else if (reason.isEmpty() && best != null && !isUsed) {
        reason = Optional.of(eligibility.supersededBy(best, candidate));
      }
      entries.accept(new ActivationPlan.Entry(candidate, GameTrust.NONE, reason));
    }
    return Optional.ofNullable(best)
        .map(
            library ->
                new Activation(library, List.of(), GameTrust.NONE, true, false, library.shipped()));
  }
}
