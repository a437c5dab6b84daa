package parlour.host.plugins.loader;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;
import parlour.host.base.event.Registration;
import parlour.host.plugins.ThemeBundle;
import parlour.host.plugins.ThemeBundles;

/** Offers the active themes as {@link ThemeBundles}. */
@Component
public final class ActiveThemeBundles implements ThemeBundles {
  private final ObservableRegistry<ThemeBundle> themes;
  private final CompletableFuture<Void> firstThemes;

  @Activate
  public ActiveThemeBundles(@Reference PluginService service) {
    this.themes = service.active.themes;
    this.firstThemes = service.active.firstThemes;
  }

  @Override
  public List<ThemeBundle> all() {
    return themes.all();
  }

  @Override
  public List<ThemeBundle> await() {
    firstThemes.join();
    return all();
  }

  @Override
  public Registration watch(Runnable watcher) {
    return themes.watch(watcher);
  }
}
