package parlour.host.plugins.plan;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import parlour.host.base.text.Message;
import parlour.host.plugins.PluginKind;
import parlour.host.plugins.PluginState;
import parlour.host.plugins.jar.BundleMetadata;
import parlour.host.plugins.jar.InvalidPluginException;
import parlour.host.plugins.resolve.HostCapabilities;
import parlour.host.plugins.store.PluginRegistry;
import parlour.host.plugins.store.ScannedFile;
import parlour.host.plugins.store.StoredJar;

/**
 * Decides which revision of each plug-in should run. {@link #plan} is a pure function: it runs no
 * plug-in and changes nothing. Whatever goes wrong in carrying a plan out becomes a known failure,
 * and the next plan falls back accordingly.
 *
 * @param safeMode whether only shipped plug-ins may run
 */
public record ActivationPlanner(HostCapabilities host, boolean safeMode) {
  /**
   * Makes the plan.
   *
   * @param files what the folders hold, the shipped files first and then from oldest to newest
   * @param copies finds a revision that only the store still has
   * @param registry the stored decisions and failures
   * @param failures those known to this process alone
   */
  public ActivationPlan plan(
      List<ScannedFile> files,
      Function<String, Optional<StoredJar>> copies,
      PluginRegistry registry,
      Map<Activation.Key, InactiveReason> failures) {
    List<ScannedFile> checked =
        files.stream().map(file -> requireSameKind(file, registry)).toList();
    Map<String, List<Candidate>> families = CandidateRanking.rank(checked, registry, copies);
    Eligibility eligibility = new Eligibility(registry, safeMode, families);
    LibrarySelection libraries = new LibrarySelection(families, registry, eligibility, host);
    RevisionSelection revisions = new RevisionSelection(registry, failures, eligibility, libraries);

    Map<String, Activation> activations = new LinkedHashMap<>();
    List<ActivationPlan.Entry> entries = new ArrayList<>();
    for (List<Candidate> candidates : families.values()) {
      if (candidates.get(0).jar().kind() != PluginKind.LIBRARY) {
        revisions
            .select(candidates, entries::add)
            .ifPresent(chosen -> activations.put(chosen.family(), chosen));
      }
    }
    List<Activation> users = List.copyOf(activations.values());
    for (List<Candidate> candidates : families.values()) {
      if (candidates.get(0).jar().kind() == PluginKind.LIBRARY) {
        libraries
            .select(candidates, users, entries::add)
            .ifPresent(chosen -> activations.put(chosen.family(), chosen));
      }
    }
    List<ScannedFile.Invalid> invalid =
        checked.stream()
            .filter(ScannedFile.Invalid.class::isInstance)
            .map(ScannedFile.Invalid.class::cast)
            .toList();
    return new ActivationPlan(activations, entries, invalid, eligibility.idOwners());
  }

  /** An update cannot turn a game into a theme or a library: it would just make the game vanish. */
  private static ScannedFile requireSameKind(ScannedFile file, PluginRegistry registry) {
    if (file instanceof ScannedFile.Valid valid) {
      BundleMetadata metadata = valid.jar().metadata();
      String was = registry.family(metadata.symbolicName()).kind;
      if (was != null && !was.equals(metadata.kind().word())) {
        Message reason = InactiveReason.of(PluginState.REJECTED, "no-longer." + was).reason();
        return new ScannedFile.Invalid(
            file.file(), file.shipped(), new InvalidPluginException(reason, metadata));
      }
    }
    return file;
  }
}
