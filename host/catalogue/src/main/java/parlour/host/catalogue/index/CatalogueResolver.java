package parlour.host.catalogue.index;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.osgi.framework.Version;
import parlour.host.catalogue.CatalogueOffer;
import parlour.host.plugins.Plugin;
import parlour.host.plugins.PluginInfo;
import parlour.host.plugins.PluginKind;
import parlour.host.plugins.PluginState;
import parlour.host.plugins.resolve.LibraryResolver;
import parlour.host.plugins.resolve.PluginRequirement;

/**
 * Picks the version of each plug-in to offer, and the libraries that must come with it. For one
 * thread.
 */
final class CatalogueResolver {
  private final List<IndexEntry> entries;
  private final LibraryResolver<IndexEntry> libraries;

  /** {@code isProvided} says whether the host or an installed library satisfies a requirement. */
  CatalogueResolver(List<IndexEntry> entries, Predicate<PluginRequirement> isProvided) {
    this.entries = entries;
    this.libraries =
        new LibraryResolver<>(
            entries.stream()
                .filter(each -> each.info().kind() == PluginKind.LIBRARY)
                .sorted(Comparator.comparing(IndexEntry::parsedVersion).reversed())
                .toList(),
            isProvided);
  }

  /** One offer for each plug-in: its newest version that can run here, or else its newest. */
  List<CatalogueOffer> offers(List<Plugin> installed) {
    Comparator<IndexEntry> preference =
        Comparator.comparing(this::fitness).thenComparing(IndexEntry::parsedVersion);
    Map<String, IndexEntry> best = new HashMap<>();
    for (IndexEntry entry : entries) {
      best.merge(
          entry.info().family(),
          entry,
          (first, later) -> preference.compare(later, first) > 0 ? later : first);
    }
    Map<String, List<Plugin>> byFamily =
        installed.stream().collect(Collectors.groupingBy(plugin -> plugin.info().family()));
    return best.values().stream()
        .map(entry -> offer(entry, byFamily.getOrDefault(entry.info().family(), List.of())))
        .sorted(
            Comparator.comparing(
                CatalogueOffer::info,
                Comparator.comparing(PluginInfo::kind)
                    .thenComparing(PluginInfo::id)
                    .thenComparing(info -> info.family())))
        .toList();
  }

  /** A requirement that no library could satisfy, such as a newer API. */
  Optional<PluginRequirement> unsatisfiable(IndexEntry entry) {
    return libraries.unsatisfied(entry).filter(requirement -> !requirement.isForLibrary());
  }

  /** The libraries that an entry lacks and the catalogues have, and last the entry itself. */
  List<IndexEntry> withLibraries(IndexEntry wanted) {
    List<IndexEntry> chosen = new ArrayList<>(libraries.librariesFor(wanted));
    chosen.remove(wanted);
    Collections.reverse(chosen);
    chosen.add(wanted);
    return chosen;
  }

  /** 2 if it can run, 1 if it would wait for a library, and 0 if it cannot run here. */
  private int fitness(IndexEntry entry) {
    return libraries
        .unsatisfied(entry)
        .map(requirement -> requirement.isForLibrary() ? 1 : 0)
        .orElse(2);
  }

  private static CatalogueOffer offer(IndexEntry entry, List<Plugin> versions) {
    Optional<String> installed =
        versions.stream()
            .filter(plugin -> plugin.state() != PluginState.REJECTED)
            .map(Plugin::version)
            .findFirst();
    // A pack has no version of its own, so any other content counts as newer.
    boolean isNewer =
        installed
            .filter(
                own ->
                    entry.info().kind() == PluginKind.PACK
                        ? !entry.info().sha256().isEmpty()
                        : entry.parsedVersion().compareTo(Version.parseVersion(own)) > 0)
            .isPresent();
    // An update that is here already, and waits or was rolled back, is not offered again.
    boolean isHere =
        versions.stream().anyMatch(plugin -> plugin.info().sha256().equals(entry.info().sha256()));
    return new CatalogueOffer(
        entry.info(),
        entry.about(),
        entry.size(),
        entry.catalogue(),
        installed,
        isNewer && !isHere);
  }
}
