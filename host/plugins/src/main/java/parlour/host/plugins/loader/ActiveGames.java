package parlour.host.plugins.loader;

import java.util.List;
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

/** Offers the active games as {@link Games}. */
@Component
public final class ActiveGames implements Games {
  private static final MessageBundle TEXTS = MessageBundle.beside(ActiveGames.class);

  private final ObservableRegistry<Game> games;
  private final Reconciler reconciler;

  @Activate
  public ActiveGames(@Reference PluginService service) {
    this.games = service.active.games;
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
  public Registration watch(Runnable watcher) {
    return games.watch(watcher);
  }

  private UserFacingException whyNot(String id, String typed, List<Plugin> plugins) {
    for (Plugin plugin : plugins) {
      if (plugin.kind() != PluginKind.THEME
          && plugin.id().equals(id)
          && plugin.reason().isPresent()) {
        return TEXTS.error("game.inactive", plugin.name(), plugin.reason().get());
      }
    }
    List<String> ids = all().stream().map(Game::id).toList();
    return ids.isEmpty() ? TEXTS.error("game.none", typed) : PluginLookup.unknownGame(typed, ids);
  }
}
