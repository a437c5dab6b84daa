package parlour.host.plugins.loader;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import parlour.host.plugins.ThemeBundle;
import parlour.host.plugins.plan.Activation;
import parlour.host.runtime.Game;

/** The revision of each plug-in that this process runs, and the games and themes among them. */
final class ActiveRevisions {
  final ObservableRegistry<Game> games = new ObservableRegistry<>();
  final ObservableRegistry<ThemeBundle> themes = new ObservableRegistry<>();

  private final Map<String, LoadedRevision> byFamily = new ConcurrentHashMap<>();

  Optional<LoadedRevision> of(String family) {
    return Optional.ofNullable(byFamily.get(family));
  }

  List<LoadedRevision> all() {
    return List.copyOf(byFamily.values());
  }

  boolean isRunning(Activation activation) {
    return of(activation.family()).filter(loaded -> loaded.is(activation)).isPresent();
  }

  /** Offers a revision in place of its family's last one. */
  void put(LoadedRevision next) {
    boolean shipped = next.activation().hasShippedVersion();
    next.game().ifPresent(game -> games.put(game.id(), shipped, game));
    next.theme().ifPresent(theme -> themes.put(theme.id(), shipped, theme));
    Optional.ofNullable(byFamily.put(next.family(), next)).ifPresent(this::remove);
  }

  void remove(LoadedRevision old) {
    byFamily.remove(old.family(), old);
    old.game().ifPresent(games::remove);
    old.theme().ifPresent(themes::remove);
  }

  void fireIfChanged() {
    themes.fireIfChanged();
    games.fireIfChanged();
  }
}
