package parlour.host.core.plugin.loader;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.osgi.service.component.annotations.Component;
import parlour.host.core.event.Subscription;
import parlour.host.core.plugin.ThemeBundle;
import parlour.host.core.plugin.ThemeBundles;

/** The active themes. */
@Component(service = {ThemeBundles.class, ThemeShelf.class})
public final class ThemeShelf implements ThemeBundles {
  final Shelf<ThemeBundle> shelf = new Shelf<>();
  final CompletableFuture<Boolean> loaded = new CompletableFuture<>();

  @Override
  public List<ThemeBundle> all() {
    return shelf.all();
  }

  @Override
  public List<ThemeBundle> await() {
    loaded.join();
    return all();
  }

  @Override
  public Subscription watch(Runnable watcher) {
    return shelf.watch(watcher);
  }
}
