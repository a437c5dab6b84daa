package parlour.host.core.plugin.loader;

import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import org.osgi.service.component.annotations.Component;
import parlour.host.core.event.Subscription;
import parlour.host.core.game.Game;
import parlour.host.core.game.Games;
import parlour.host.core.plugin.Kind;
import parlour.host.core.plugin.Plugin;
import parlour.host.core.text.Phrasebook;
import parlour.host.core.text.Refusal;

/** The active games. It needs no other service, so any part of the host may refer to it. */
@Component(service = {Games.class, GameShelf.class})
public final class GameShelf implements Games {
  private static final Phrasebook TEXTS = Phrasebook.beside(GameShelf.class);

  final Shelf<Game> shelf = new Shelf<>();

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
    String id = Names.tidy(typed);
    return find(id).orElseGet(() -> await(id, typed));
  }

  @Override
  public Subscription watch(Runnable watcher) {
    return shelf.watch(watcher);
  }

  private Game await(String id, String typed) {
    CompletableFuture<Game> arrived = new CompletableFuture<>();
    Runnable look = () -> find(id).ifPresent(arrived::complete);
    wanted.add(id);
    try (Subscription ignored = watch(look)) {
      look.run();
      CompletableFuture<List<Plugin>> settled = loader.thenCompose(Supplier::get);
      CompletableFuture.anyOf(arrived, settled).join();
      return find(id).orElseThrow(() -> whyNot(id, typed, settled.join()));
    } finally {
      wanted.remove(id);
    }
  }

  private Refusal whyNot(String id, String typed, List<Plugin> plugins) {
    for (Plugin plugin : plugins) {
      if (plugin.kind() != Kind.THEME && plugin.id().equals(id) && plugin.reason().isPresent()) {
        return TEXTS.refusal("game.inactive", plugin.name(), plugin.reason().get());
      }
    }
    List<String> ids = all().stream().map(Game::id).toList();
    return ids.isEmpty()
        ? TEXTS.refusal("game.none", typed)
        : Names.unknown("game.unknown", typed, ids);
  }
}
