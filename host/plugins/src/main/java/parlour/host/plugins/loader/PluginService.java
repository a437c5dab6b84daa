package parlour.host.plugins.loader;

import com.google.gson.Gson;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.jspecify.annotations.Nullable;
import org.osgi.framework.BundleContext;
import org.osgi.framework.ServiceReference;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Deactivate;
import org.osgi.service.component.annotations.Reference;
import org.osgi.service.component.annotations.ReferenceCardinality;
import org.osgi.service.component.annotations.ReferencePolicy;
import parlour.host.base.event.Notices;
import parlour.host.base.event.Registration;
import parlour.host.base.event.Watchers;
import parlour.host.base.profile.Profile;
import parlour.host.base.text.MessageBundle;
import parlour.host.base.text.UserFacingException;
import parlour.host.plugins.InspectedPlugin;
import parlour.host.plugins.Plugin;
import parlour.host.plugins.Plugins;
import parlour.host.plugins.StandaloneGame;
import parlour.host.plugins.ThemePackager;
import parlour.host.plugins.blame.BlackBox;
import parlour.host.plugins.framework.BundleInstaller;
import parlour.host.plugins.store.JarStore;
import parlour.host.plugins.store.PluginFolder;
import parlour.host.plugins.store.PluginRegistryFile;
import parlour.host.runtime.GameUpdateHandler;
import parlour.host.runtime.local.GameServices;

/**
 * The loader's one thread, and the door to it. Every round and every errand runs there, one after
 * another, so nothing behind this class needs a lock.
 */
@Component(immediate = true)
public final class PluginService implements Plugins {
  private static final MessageBundle TEXTS = MessageBundle.beside(PluginService.class);

  private final BundleContext context;
  private final ActiveThemeBundles themes;
  private final BlackBox blackBox;
  private final ExecutorService thread = Executors.newSingleThreadExecutor(PluginService::daemon);
  private final CompletableFuture<Reconciler> steward;
  private final AtomicBoolean poked = new AtomicBoolean();
  private final Watchers watchers = new Watchers();
  private final AtomicReference<@Nullable ServiceReference<ThemePackager>> themeMaker =
      new AtomicReference<>();
  private volatile List<Plugin> all = List.of();

  @Activate
  public PluginService(
      BundleContext context,
      @Reference Profile profile,
      @Reference Notices notices,
      @Reference GameUpdateHandler updateHandler,
      @Reference BundleInstaller installer,
      @Reference GameServices services,
      @Reference ActiveGames games,
      @Reference ActiveThemeBundles themes) {
    this.context = context;
    this.themes = themes;
    this.blackBox = new BlackBox(profile);
    LoaderOptions options = LoaderOptions.of(context);
    this.steward =
        CompletableFuture.supplyAsync(
            () -> {
              Gson gson = new Gson();
              JarStore store = new JarStore(profile, gson, this::themeMaker);
              PluginFolder folder =
                  new PluginFolder(profile, store, installer.host()::requireCompatible);
              RevisionLoader loader =
                  new RevisionLoader(installer, services, blackBox, options.callTimeout());
              LoaderContext loaderContext =
                  new LoaderContext(
                      options,
                      profile,
                      store,
                      folder,
                      new PluginRegistryFile(profile, gson, notices),
                      installer,
                      loader);
              return new Reconciler(
                  loaderContext, updateHandler, notices, games, themes, this::publish, this::poke);
            },
            thread);
    games.loader.complete(this::afterRound);
  }

  /** Starts the first round, now that the theme tools are bound if they are there. */
  @Activate
  void start() {
    poke();
  }

  /** Binds the reference alone, since most starts have no use for the theme tools. */
  @Reference(cardinality = ReferenceCardinality.OPTIONAL, policy = ReferencePolicy.DYNAMIC)
  void setThemeMaker(ServiceReference<ThemePackager> maker) {
    themeMaker.set(maker);
    poke();
  }

  void unsetThemeMaker(ServiceReference<ThemePackager> maker) {
    themeMaker.compareAndSet(maker, null);
  }

  /** Leaves the games as they are: the framework stops them, and nothing waits for a hung one. */
  @Deactivate
  void stop() throws InterruptedException {
    blackBox.close();
    thread.execute(() -> steward.join().close());
    thread.shutdown();
    themes.loaded.complete(true);
    thread.awaitTermination(100, TimeUnit.MILLISECONDS);
  }

  @Override
  public List<Plugin> all() {
    return all;
  }

  @Override
  public Registration watch(Runnable watcher) {
    return watchers.add(ObservableRegistry.harmless(watcher));
  }

  @Override
  public List<Plugin> refresh() {
    return ask(reconciler -> reconciler.round(false).plugins());
  }

  @Override
  public Plugin require(String typed) {
    return PluginLookup.among(refresh(), typed);
  }

  @Override
  public InspectedPlugin inspect(Path source) {
    return ask(reconciler -> new PluginCommands(reconciler).inspect(source));
  }

  @Override
  public Plugin install(InspectedPlugin inspected) {
    return ask(reconciler -> new PluginCommands(reconciler).install(inspected));
  }

  @Override
  public boolean uninstall(Plugin plugin) {
    return ask(reconciler -> new PluginCommands(reconciler).uninstall(plugin));
  }

  @Override
  public void remove(Plugin plugin) {
    run(PluginCommands::remove, plugin);
  }

  @Override
  public void disable(Plugin plugin) {
    run(PluginCommands::disable, plugin);
  }

  @Override
  public void enable(Plugin plugin) {
    run(PluginCommands::enable, plugin);
  }

  @Override
  public void rollBack(Plugin plugin) {
    run(PluginCommands::goBack, plugin);
  }

  @Override
  public void updateAnyway(Plugin plugin) {
    run(PluginCommands::updateAnyway, plugin);
  }

  @Override
  public StandaloneGame loadStandalone(Path jar) {
    return ask(reconciler -> StandaloneGameLoader.of(jar, reconciler.parts()));
  }

  private void run(BiConsumer<PluginCommands, Plugin> errand, Plugin plugin) {
    ask(
        reconciler -> {
          errand.accept(new PluginCommands(reconciler), plugin);
          return plugin;
        });
  }

  private <T> T ask(Function<Reconciler, T> question) {
    try {
      return CompletableFuture.supplyAsync(() -> question.apply(steward.join()), thread).join();
    } catch (RejectedExecutionException stopped) {
      throw TEXTS.error("stopping");
    } catch (CompletionException e) {
      if (e.getCause() instanceof UserFacingException error) {
        throw error;
      }
      throw e.getCause() instanceof ReconcilePass.CutShort ? TEXTS.error("stopping") : e;
    }
  }

  /** Asks for a round. Many pokes while one is waiting its turn make just that one. */
  private void poke() {
    if (!poked.getAndSet(true)) {
      CompletableFuture<List<Plugin>> unused = afterRound();
    }
  }

  /** The list as it will be after one more round. It never fails, so nobody waits for ever. */
  private CompletableFuture<List<Plugin>> afterRound() {
    try {
      return CompletableFuture.supplyAsync(this::round, thread);
    } catch (RejectedExecutionException stopped) {
      return CompletableFuture.completedFuture(all);
    }
  }

  private List<Plugin> round() {
    poked.set(false);
    try {
      steward.join().round(false);
    } catch (RuntimeException | LinkageError e) {
      if (!(e instanceof ReconcilePass.CutShort) && !thread.isShutdown()) {
        Logger.getLogger("parlour").log(Level.SEVERE, "The plug-ins could not be loaded", e);
      }
    } finally {
      themes.loaded.complete(true);
    }
    return all;
  }

  private void publish(List<Plugin> plugins) {
    if (!plugins.equals(all)) {
      all = plugins;
      watchers.fire();
    }
  }

  private Optional<ThemePackager> themeMaker() {
    return Optional.ofNullable(themeMaker.get()).map(context::getService);
  }

  private static Thread daemon(Runnable work) {
    Thread thread = new Thread(work, "plug-ins");
    thread.setDaemon(true);
    thread.setContextClassLoader(PluginService.class.getClassLoader());
    return thread;
  }
}
