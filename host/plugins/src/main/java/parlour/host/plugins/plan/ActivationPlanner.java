package parlour.host.plugins.plan;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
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
 * @param isOwn whether a game that is not shipped is one of Parlour's own all the same
 * @param safeMode whether only shipped plug-ins may run
 */
public record ActivationPlanner(
    HostCapabilities host, Predicate<StoredJar> isOwn, boolean safeMode) {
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
    RevisionSelection revisions = new RevisionSelection(registry, failures, eligibility);
    Map<String, Activation> activations = new LinkedHashMap<>();
    List<ActivationPlan.Entry> entries = new ArrayList<>();
    Consumer<Activation> activate = chosen -> activations.put(chosen.family(), chosen);

    Set<String> shipped = new HashSet<>();
    families
        .values()
        .forEach(
            each ->
                each.stream()
                    .filter(Candidate::shipped)
                    .map(Candidate::sha256)
                    .forEach(shipped::add));
    GameConfigurations bundles =
        new GameConfigurations(
            registry,
            eligibility,
            libraries,
            jar -> shipped.contains(jar.sha256()) || isOwn.test(jar));
    ofKind(PluginKind.GAME, families)
        .forEach(each -> revisions.select(each, bundles, entries::add).ifPresent(activate));
    List<Activation> games = List.copyOf(activations.values());
    PackConfigurations packs = new PackConfigurations(registry, eligibility, games);
    ofKind(PluginKind.THEME, families)
        .forEach(each -> revisions.select(each, bundles, entries::add).ifPresent(activate));
    ofKind(PluginKind.PACK, families)
        .forEach(each -> revisions.select(each, packs, entries::add).ifPresent(activate));
    ofKind(PluginKind.LIBRARY, families)
        .forEach(each -> libraries.select(each, games, entries::add).ifPresent(activate));

    List<ScannedFile.Invalid> invalid =
        checked.stream()
            .filter(ScannedFile.Invalid.class::isInstance)
            .map(ScannedFile.Invalid.class::cast)
            .toList();
    return new ActivationPlan(activations, entries, invalid, eligibility.idOwners());
  }

  private static List<List<Candidate>> ofKind(
      PluginKind kind, Map<String, List<Candidate>> families) {
    return families.values().stream()
        .filter(candidates -> candidates.get(0).jar().kind() == kind)
        .toList();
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
