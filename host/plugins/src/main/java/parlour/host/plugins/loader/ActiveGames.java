package parlour.host.plugins.loader;

import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;
import parlour.host.base.event.Registration;
import parlour.host.base.text.MessageBundle;
import parlour.host.base.text.UserFacingException;
import parlour.host.plugins.Plugin;
import parlour.host.plugins.PluginKind;
import parlour.host.plugins.PluginLookup;
import parlour.host.runtime.Game;
import parlour.host.runtime.Games;
import parlour.host.runtime.LevelPack;

/** Offers the active games and their packs as {@link Games}. */
@Component
public final class ActiveGames implements Games {
  private static final MessageBundle TEXTS = MessageBundle.beside(ActiveGames.class);

  private final ObservableRegistry<Game> games;
  private final ObservableRegistry<LevelPack> packs;
  private final Reconciler reconciler;

  @Activate
  public ActiveGames(@Reference PluginService service) {
    this.games = service.active.games;
    this.packs = service.active.packs;
    this.reconciler = service.reconciler;
  }

  @Override
  public List<Game> all() {
    return games.all();
  }

  @Override
  public Game require(String typed) {
    String id = PluginLookup.normalise(typed);
    return find(id)
        .orElseGet(
            () -> {
              PluginSnapshot snapshot = reconciler.awaitGame(id, now -> find(id).isPresent());
              return find(id).orElseThrow(() -> whyNot(id, typed, snapshot.plugins()));
            });
  }

  @Override
  public List<LevelPack> packs(String gameId) {
    return packs.all().stream().filter(pack -> pack.game().equals(gameId)).toList();
  }

  @Override
  public LevelPack requirePack(Game game, String typed) {
    String id = PluginLookup.packId(typed);
    Supplier<Optional<LevelPack>> find =
        () -> packs(game.id()).stream().filter(pack -> pack.id().equals(id)).findAny();
    return find.get()
        .orElseGet(
            () -> {
              PluginSnapshot snapshot = reconciler.await(now -> find.get().isPresent());
              return find.get().orElseThrow(() -> whyNoPack(game, typed, snapshot.plugins()));
            });
  }

  @Override
  public Registration watch(Runnable watcher) {
    List<Registration> both = List.of(games.watch(watcher), packs.watch(watcher));
    return () -> both.forEach(Registration::close);
  }

  private UserFacingException whyNoPack(Game game, String typed, List<Plugin> plugins) {
    for (Plugin plugin : plugins) {
      if (plugin.kind() == PluginKind.PACK
          && PluginLookup.matches(typed, plugin.info())
          && plugin.reason().isPresent()) {
        return TEXTS.error("game.inactive", plugin.name(), plugin.reason().get());
      }
    }
    List<String> ids = packs(game.id()).stream().map(LevelPack::id).toList();
    return ids.isEmpty()
        ? TEXTS.error("pack.none", typed, game.name())
        : PluginLookup.unknownPack(typed, ids);
  }

  private UserFacingException whyNot(String id, String typed, List<Plugin> plugins) {
    for (Plugin plugin : plugins) {
      if (plugin.kind() != PluginKind.THEME
          && plugin.kind() != PluginKind.PACK
          && plugin.id().equals(id)
          && plugin.reason().isPresent()) {
        return TEXTS.error("game.inactive", plugin.name(), plugin.reason().get());
      }
    }
    List<String> ids = all().stream().map(Game::id).toList();
    return ids.isEmpty() ? TEXTS.error("game.none", typed) : PluginLookup.unknownGame(typed, ids);
  }
}
