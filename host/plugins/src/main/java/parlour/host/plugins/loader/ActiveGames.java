package parlour.host.plugins.loader;

import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import org.osgi.service.component.annotations.Component;
import parlour.host.base.event.Registration;
import parlour.host.base.text.MessageBundle;
import parlour.host.base.text.UserFacingException;
import parlour.host.plugins.Plugin;
import parlour.host.plugins.PluginKind;
import parlour.host.runtime.Game;
import parlour.host.runtime.Games;

/** The active games. It needs no other service, so any part of the host may refer to it. */
@Component(service = {Games.class, ActiveGames.class})
public final class ActiveGames implements Games {
  private static final MessageBundle TEXTS = MessageBundle.beside(ActiveGames.class);

  final ObservableRegistry<Game> shelf = new ObservableRegistry<>();

  /** The ids that somebody is waiting for, which the loader takes first. */
  final Set<String> wanted = ConcurrentHashMap.newKeySet();

  /** Once the loader is there: asks it to look at the folder, and gives the list that results. */
  final CompletableFuture<Supplier<CompletableFuture<List<Plugin>>>> loader =
      new CompletableFuture<>();

  @Override
  public List<Game> all() {
    return shelf.all();
  }

  @Override
  public Game require(String typed) {
    String id = PluginLookup.normalise(typed);
    return find(id).orElseGet(() -> await(id, typed));
  }

  @Override
  public Registration watch(Runnable watcher) {
    return shelf.watch(watcher);
  }

  private Game await(String id, String typed) {
    CompletableFuture<Game> arrived = new CompletableFuture<>();
    Runnable look = () -> find(id).ifPresent(arrived::complete);
    wanted.add(id);
    try (Registration ignored = watch(look)) {
      look.run();
      CompletableFuture<List<Plugin>> settled = loader.thenCompose(Supplier::get);
      CompletableFuture.anyOf(arrived, settled).join();
      return find(id).orElseThrow(() -> whyNot(id, typed, settled.join()));
    } finally {
      wanted.remove(id);
    }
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
    return ids.isEmpty()
        ? TEXTS.error("game.none", typed)
        : PluginLookup.unknown("game.unknown", typed, ids);
  }
}
