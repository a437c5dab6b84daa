package parlour.host.catalogue.index;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import org.osgi.framework.Version;
import parlour.host.catalogue.CatalogueOffer;
import parlour.host.plugins.Plugin;
import parlour.host.plugins.PluginKind;
import parlour.host.plugins.PluginState;
import parlour.host.plugins.framework.PluginRequirement;
import parlour.host.plugins.jar.BundleMetadata;

/**
 * All that the catalogues hold, and what would have to come along with each.
 *
 * @param isMet whether the host or an installed library meets a need
 */
record CatalogueResolver(List<IndexEntry> resources, Predicate<PluginRequirement> isMet) {
  /**
   * One offer for each plug-in: its newest version that this Parlour can run, or else its newest.
   */
  List<CatalogueOffer> offers(List<Plugin> installed) {
    Comparator<IndexEntry> worth =
        Comparator.<IndexEntry, Boolean>comparing(entry -> unsatisfiable(entry).isEmpty())
            .thenComparing(IndexEntry::parsedVersion);
    Map<String, IndexEntry> best = new HashMap<>();
    for (IndexEntry entry : resources) {
      best.merge(
          entry.family(), entry, (first, later) -> worth.compare(later, first) > 0 ? later : first);
    }
    return best.values().stream()
        .sorted(
            Comparator.<IndexEntry, PluginKind>comparing(each -> each.info().kind())
                .thenComparing(each -> each.info().id())
                .thenComparing(IndexEntry::family))
        .map(entry -> offer(entry, installed))
        .toList();
  }

  /** A need that no library could meet, such as a newer API. */
  Optional<PluginRequirement> unsatisfiable(IndexEntry entry) {
    return entry.requirements().stream()
        .filter(
            requirement ->
                !requirement.isForLibrary()
                    && !isMet.test(requirement)
                    && resources.stream().noneMatch(each -> each.satisfies(requirement)))
        .findFirst();
  }

  /** The libraries that a resource lacks and the catalogues have, and last the resource itself. */
  List<IndexEntry> withLibraries(IndexEntry wanted) {
    List<IndexEntry> chosen = new ArrayList<>(List.of(wanted));
    for (int i = 0; i < chosen.size(); i++) {
      for (PluginRequirement requirement : chosen.get(i).requirements()) {
        if (!isMet.test(requirement)
            && chosen.stream().noneMatch(each -> each.satisfies(requirement))) {
          resources.stream()
              .filter(
                  each -> each.info().kind() == PluginKind.LIBRARY && each.satisfies(requirement))
              .max(Comparator.comparing(IndexEntry::parsedVersion))
              .ifPresent(chosen::add);
        }
      }
    }
    Collections.reverse(chosen);
    return chosen;
  }

  private static CatalogueOffer offer(IndexEntry entry, List<Plugin> installed) {
    Optional<String> version =
        installed.stream()
            .filter(
                plugin ->
                    BundleMetadata.family(
                            plugin.kind(), plugin.info().symbolicName(), plugin.version())
                        .equals(entry.family()))
            .filter(plugin -> plugin.state() != PluginState.REJECTED)
            .map(Plugin::version)
            .findFirst();
    boolean isNewer =
        version
            .filter(own -> entry.parsedVersion().compareTo(Version.parseVersion(own)) > 0)
            .isPresent();
    // An update that is here already, and waits or was turned down, is not offered again.
    boolean isHere =
        installed.stream().anyMatch(plugin -> plugin.info().sha256().equals(entry.info().sha256()));
    return new CatalogueOffer(
        entry.info(),
        entry.about(),
        entry.size(),
        entry.download(),
        entry.catalogue(),
        version,
        isNewer && !isHere);
  }
}
