package parlour.host.core.catalogue.index;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import org.osgi.framework.Version;
import parlour.host.core.catalogue.Offer;
import parlour.host.core.plugin.Kind;
import parlour.host.core.plugin.Plugin;
import parlour.host.core.plugin.State;
import parlour.host.core.plugin.frame.Need;
import parlour.host.core.plugin.jar.Facts;

/**
 * All that the catalogues hold, and what would have to come along with each.
 *
 * @param isMet whether the host or an installed library meets a need
 */
record Stock(List<Resource> resources, Predicate<Need> isMet) {
  /**
   * One offer for each plug-in: its newest version that this Parlour can run, or else its newest.
   */
  List<Offer> offers(List<Plugin> installed) {
    Comparator<Resource> worth =
        Comparator.<Resource, Boolean>comparing(resource -> beyondHelp(resource).isEmpty())
            .thenComparing(Resource::release);
    Map<String, Resource> best = new HashMap<>();
    for (Resource resource : resources) {
      best.merge(
          resource.family(),
          resource,
          (first, later) -> worth.compare(later, first) > 0 ? later : first);
    }
    return best.values().stream()
        .sorted(
            Comparator.<Resource, Kind>comparing(each -> each.label().kind())
                .thenComparing(each -> each.label().id())
                .thenComparing(Resource::family))
        .map(resource -> offer(resource, installed))
        .toList();
  }

  /** A need that no library could meet, such as a newer API. */
  Optional<Need> beyondHelp(Resource resource) {
    return resource.needs().stream()
        .filter(
            need ->
                !need.isForLibrary()
                    && !isMet.test(need)
                    && resources.stream().noneMatch(each -> each.meets(need)))
        .findFirst();
  }

  /** The libraries that a resource lacks and the catalogues have, and last the resource itself. */
  List<Resource> withLibraries(Resource wanted) {
    List<Resource> chosen = new ArrayList<>(List.of(wanted));
    for (int i = 0; i < chosen.size(); i++) {
      for (Need need : chosen.get(i).needs()) {
        if (!isMet.test(need) && chosen.stream().noneMatch(each -> each.meets(need))) {
          resources.stream()
              .filter(each -> each.label().kind() == Kind.LIBRARY && each.meets(need))
              .max(Comparator.comparing(Resource::release))
              .ifPresent(chosen::add);
        }
      }
    }
    Collections.reverse(chosen);
    return chosen;
  }

  private static Offer offer(Resource resource, List<Plugin> installed) {
    Optional<String> version =
        installed.stream()
            .filter(
                plugin ->
                    Facts.family(plugin.kind(), plugin.label().symbolicName(), plugin.version())
                        .equals(resource.family()))
            .filter(plugin -> plugin.state() != State.REJECTED)
            .map(Plugin::version)
            .findFirst();
    boolean isNewer =
        version
            .filter(own -> resource.release().compareTo(Version.parseVersion(own)) > 0)
            .isPresent();
    // An update that is here already, and waits or was turned down, is not offered again.
    boolean isHere =
        installed.stream()
            .anyMatch(plugin -> plugin.label().sha256().equals(resource.label().sha256()));
    return new Offer(
        resource.label(),
        resource.about(),
        resource.size(),
        resource.download(),
        resource.catalogue(),
        version,
        isNewer && !isHere);
  }
}
