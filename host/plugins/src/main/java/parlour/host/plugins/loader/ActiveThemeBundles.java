package parlour.host.plugins.loader;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.osgi.service.component.annotations.Component;
import parlour.host.base.event.Registration;
import parlour.host.plugins.ThemeBundle;
import parlour.host.plugins.ThemeBundles;

/** The active themes. */
@Component(service = {ThemeBundles.class, ActiveThemeBundles.class})
public final class ActiveThemeBundles implements ThemeBundles {
  final ObservableRegistry<ThemeBundle> shelf = new ObservableRegistry<>();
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
  public Registration watch(Runnable watcher) {
    return shelf.watch(watcher);
  }
}
