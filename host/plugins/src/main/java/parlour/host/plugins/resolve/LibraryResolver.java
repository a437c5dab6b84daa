package parlour.host.plugins.resolve;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Chooses the libraries that one bundle runs with. Each game has a framework of its own, so one
 * choice never limits another. For one thread.
 */
public final class LibraryResolver<T extends Resolvable> {
  private final Predicate<PluginRequirement> isProvided;
  private final Map<String, List<Provider<T>>> providersByName = new HashMap<>();
  private final Map<PluginRequirement, List<T>> providersByRequirement = new HashMap<>();
  private final Set<T> usable = Collections.newSetFromMap(new IdentityHashMap<>());

  /**
   * Finds which libraries are usable: those whose own requirements can be satisfied.
   *
   * @param libraries the preferred first
   * @param isProvided whether a requirement is satisfied without any of them
   */
  public LibraryResolver(List<T> libraries, Predicate<PluginRequirement> isProvided) {
    this.isProvided = isProvided;
    for (T library : libraries) {
      for (PluginCapability capability : library.capabilities()) {
        for (String key :
            List.of(capability.namespace(), capability.namespace() + "=" + capability.name())) {
          providersByName
              .computeIfAbsent(key, none -> new ArrayList<>())
              .add(new Provider<>(library, capability));
        }
      }
    }
    // Starting from all of them, and not from none, keeps libraries that need each other.
    usable.addAll(libraries);
    List<T> unusable;
    do {
      unusable = usable.stream().filter(library -> unsatisfied(library).isPresent()).toList();
      unusable.forEach(usable::remove);
    } while (!unusable.isEmpty());
  }

  /**
   * A mandatory requirement that cannot be satisfied. One that no library could satisfy comes
   * first, so that nobody fetches a library in vain.
   */
  public Optional<PluginRequirement> unsatisfied(Resolvable bundle) {
    return bundle.requirements().stream()
        .filter(each -> !each.optional() && !canSatisfy(each))
        .min(Comparator.comparing(PluginRequirement::isForLibrary));
  }

  /** Whether a requirement is provided, or a usable library satisfies it. */
  public boolean canSatisfy(PluginRequirement requirement) {
    return isProvided.test(requirement) || providersOf(requirement).findAny().isPresent();
  }

  /** The libraries that a bundle needs, directly or through each other, the nearest first. */
  public List<T> librariesFor(Resolvable bundle) {
    List<T> chosen = new ArrayList<>();
    Set<T> isChosen = Collections.newSetFromMap(new IdentityHashMap<>());
    Deque<PluginRequirement> open = new ArrayDeque<>(bundle.requirements());
    while (!open.isEmpty()) {
      PluginRequirement requirement = open.remove();
      if (!isProvided.test(requirement) && providersOf(requirement).noneMatch(isChosen::contains)) {
        providersOf(requirement)
            .findFirst()
            .ifPresent(
                library -> {
                  chosen.add(library);
                  isChosen.add(library);
                  open.addAll(library.requirements());
                });
      }
    }
    return chosen;
  }

  private Stream<T> providersOf(PluginRequirement requirement) {
    return providersByRequirement.computeIfAbsent(requirement, this::findProviders).stream()
        .filter(usable::contains);
  }

  private List<T> findProviders(PluginRequirement requirement) {
    boolean isExact = requirement.isWiring() && !requirement.name().contains("*");
    Predicate<PluginCapability> matcher = requirement.matcher();
    return providersByName
        .getOrDefault(
            requirement.namespace() + (isExact ? "=" + requirement.name() : ""), List.of())
        .stream()
        .filter(provider -> matcher.test(provider.capability()))
        .map(Provider::library)
        .toList();
  }

  private record Provider<T>(T library, PluginCapability capability) {}
}
