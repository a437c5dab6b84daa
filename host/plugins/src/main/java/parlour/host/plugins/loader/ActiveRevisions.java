package parlour.host.plugins.loader;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import parlour.host.plugins.ThemeBundle;
import parlour.host.plugins.plan.Activation;
import parlour.host.plugins.store.StoredJar;
import parlour.host.runtime.Game;
import parlour.host.runtime.LevelPack;

/**
 * The revision of each plug-in that this process runs, and the games, themes and packs among them.
 */
final class ActiveRevisions {
  final ObservableRegistry<Game> games = new ObservableRegistry<>();
  final ObservableRegistry<ThemeBundle> themes = new ObservableRegistry<>();
  final ObservableRegistry<LevelPack> packs = new ObservableRegistry<>();

  /** Completes once the themes that were there at the start are loaded, or never will be. */
  final CompletableFuture<Void> firstThemes = new CompletableFuture<>();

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

  /** Those of these revisions that are running games. */
  List<Game> gamesAmong(List<StoredJar> jars) {
    List<String> hashes = StoredJar.hashesOf(jars);
    return games.all().stream().filter(game -> hashes.contains(game.fingerprint())).toList();
  }

  /** Offers a revision in place of its family's last one. */
  void put(LoadedRevision next) {
    boolean shipped = next.activation().hasShippedVersion();
    String id = next.info().id();
    if (next instanceof LoadedRevision.OfGame loaded) {
      games.put(id, shipped, loaded.game());
    } else if (next instanceof LoadedRevision.OfTheme loaded) {
      themes.put(id, shipped, loaded.theme());
    } else if (next instanceof LoadedRevision.OfPack loaded) {
      packs.put(id, shipped, loaded.levels());
    }
    Optional.ofNullable(byFamily.put(next.family(), next))
        .filter(old -> !old.info().id().equals(id))
        .ifPresent(this::remove);
  }

  void remove(LoadedRevision old) {
    byFamily.remove(old.family(), old);
    if (old instanceof LoadedRevision.OfGame) {
      games.remove(old.info().id());
    } else if (old instanceof LoadedRevision.OfTheme) {
      themes.remove(old.info().id());
    } else if (old instanceof LoadedRevision.OfPack) {
      packs.remove(old.info().id());
    }
  }

  void fireIfChanged() {
    themes.fireIfChanged();
    games.fireIfChanged();
    packs.fireIfChanged();
  }
}
