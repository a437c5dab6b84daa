package parlour.host.plugins.plan;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import parlour.host.plugins.GameTrust;
import parlour.host.plugins.PluginKind;
import parlour.host.plugins.store.PluginRegistry;
import parlour.host.plugins.store.StoredJar;

/**
 * Lists the ways to run one revision of a game or theme, best first: with which libraries, and how
 * far trusted.
 *
 * @param isOwn whether a game is one of Parlour's own
 */
record GameConfigurations(
    PluginRegistry registry,
    Eligibility eligibility,
    LibrarySelection libraries,
    Predicate<StoredJar> isOwn)
    implements RevisionSelection.Configurations {

  @Override
  public Optional<InactiveReason> unavailable(Candidate candidate) {
    return libraries.unsatisfied(candidate.jar());
  }

  @Override
  public List<Activation> of(Candidate candidate, boolean isUpdate, boolean hasShippedVersion) {
    StoredJar jar = candidate.jar();
    GameTrust trust = trustOf(jar);
    List<String> last =
        Objects.requireNonNullElse(registry.family(candidate.family()).dependencies, List.of());
    List<StoredJar> best =
        (trust == GameTrust.NONE ? Optional.<List<StoredJar>>empty() : trustedLibraries(jar))
            .orElseGet(() -> libraries.newestFor(jar));
    if (!eligibility.workedLast(candidate)) {
      boolean mustKeepSaves = isUpdate && !registry.revision(jar.sha256()).forced;
      return List.of(
          new Activation(
              candidate,
              best,
              trust,
              candidate.shipped() && !isUpdate,
              mustKeepSaves,
              hasShippedVersion));
    } else if (StoredJar.hashesOf(best).equals(last)) {
      return List.of(new Activation(candidate, best, trust, true, false, hasShippedVersion));
    }
    // Other libraries are an update too, and the ones that it last worked with are the fallback.
    Optional<Activation> fallback =
        libraries
            .among(last, jar)
            .filter(old -> trust == GameTrust.NONE)
            .map(old -> new Activation(candidate, old, trust, true, false, hasShippedVersion));
    return Stream.concat(
            Stream.of(
                new Activation(
                    candidate, best, trust, false, fallback.isPresent(), hasShippedVersion)),
            fallback.stream())
        .toList();
  }

  /** Trust never extends to a library that it was not given with. */
  @Override
  public GameTrust trustOf(StoredJar jar) {
    PluginRegistry.Grant grant = registry.revision(jar.sha256()).trust;
    if (jar.kind() != PluginKind.GAME) {
      return GameTrust.NONE;
    } else if (isOwn.test(jar)) {
      return trustedLibraries(jar).isPresent() ? GameTrust.OWN : GameTrust.NONE;
    } else if (grant == null || trustedLibraries(jar).isEmpty()) {
      return GameTrust.NONE;
    }
    return grant.inherited() ? GameTrust.INHERITED : GameTrust.GRANTED;
  }

  private Optional<List<StoredJar>> trustedLibraries(StoredJar jar) {
    PluginRegistry.Grant grant = registry.revision(jar.sha256()).trust;
    return libraries.among(grant == null || isOwn.test(jar) ? List.of() : grant.libraries(), jar);
  }
}
