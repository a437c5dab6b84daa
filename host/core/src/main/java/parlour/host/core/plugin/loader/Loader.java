package parlour.host.core.plugin.loader;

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
import parlour.host.core.event.Notices;
import parlour.host.core.event.Subscription;
import parlour.host.core.event.Watchers;
import parlour.host.core.game.Handover;
import parlour.host.core.plugin.Inspection;
import parlour.host.core.plugin.Plugin;
import parlour.host.core.plugin.Plugins;
import parlour.host.core.plugin.ThemeMaker;
import parlour.host.core.plugin.Trial;
import parlour.host.core.plugin.blame.BlackBox;
import parlour.host.core.plugin.frame.Bundles;
import parlour.host.core.plugin.frame.GameServices;
import parlour.host.core.plugin.store.Folder;
import parlour.host.core.plugin.store.LedgerFile;
import parlour.host.core.plugin.store.Store;
import parlour.host.core.profile.Profile;
import parlour.host.core.text.Phrasebook;
import parlour.host.core.text.Refusal;

/**
 * The loader's one thread, and the door to it. Every round and every errand runs there, one after
 * another, so nothing behind this class needs a lock.
 */
@Component(immediate = true)
public final class Loader implements Plugins {
  private static final Phrasebook TEXTS = Phrasebook.beside(Loader.class);

  private final BundleContext context;
  private final ThemeShelf themes;
  private final BlackBox blackBox;
  private final ExecutorService thread = Executors.newSingleThreadExecutor(Loader::daemon);
  private final CompletableFuture<Steward> steward;
  private final AtomicBoolean poked = new AtomicBoolean();
  private final Watchers watchers = new Watchers();
  private final AtomicReference<@Nullable ServiceReference<ThemeMaker>> themeMaker =
      new AtomicReference<>();
  private volatile List<Plugin> all = List.of();

  @Activate
  public Loader(
      BundleContext context,
      @Reference Profile profile,
      @Reference Notices notices,
      @Reference Handover handover,
      @Reference Bundles bundles,
      @Reference GameServices services,
      @Reference GameShelf games,
      @Reference ThemeShelf themes) {
    this.context = context;
    this.themes = themes;
    this.blackBox = new BlackBox(profile);
    Options options = Options.of(context);
    this.steward =
        CompletableFuture.supplyAsync(
            () -> {
              Gson gson = new Gson();
              Store store = new Store(profile, gson, this::themeMaker);
              Folder folder = new Folder(profile, store, bundles.host()::admit);
              Dock dock = new Dock(bundles, services, blackBox, options.patience());
              Parts parts =
                  new Parts(
                      options,
                      profile,
                      store,
                      folder,
                      new LedgerFile(profile, gson, notices),
                      bundles,
                      dock);
              return new Steward(
                  parts, handover, notices, games, themes, this::publish, this::poke);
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
  void setThemeMaker(ServiceReference<ThemeMaker> maker) {
    themeMaker.set(maker);
    poke();
  }

  void unsetThemeMaker(ServiceReference<ThemeMaker> maker) {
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
  public Subscription watch(Runnable watcher) {
    return watchers.add(Shelf.harmless(watcher));
  }

  @Override
  public List<Plugin> settle() {
    return ask(steward -> steward.round(false).plugins());
  }

  @Override
  public Plugin require(String typed) {
    return Names.among(settle(), typed);
  }

  @Override
  public Inspection inspect(Path source) {
    return ask(steward -> new Errands(steward).inspect(source));
  }

  @Override
  public Plugin install(Inspection inspected) {
    return ask(steward -> new Errands(steward).install(inspected));
  }

  @Override
  public boolean uninstall(Plugin plugin) {
    return ask(steward -> new Errands(steward).uninstall(plugin));
  }

  @Override
  public void remove(Plugin plugin) {
    run(Errands::remove, plugin);
  }

  @Override
  public void disable(Plugin plugin) {
    run(Errands::disable, plugin);
  }

  @Override
  public void enable(Plugin plugin) {
    run(Errands::enable, plugin);
  }

  @Override
  public void goBack(Plugin plugin) {
    run(Errands::goBack, plugin);
  }

  @Override
  public void updateAnyway(Plugin plugin) {
    run(Errands::updateAnyway, plugin);
  }

  @Override
  public Trial trial(Path jar) {
    return ask(steward -> TrialRun.of(jar, steward.parts()));
  }

  private void run(BiConsumer<Errands, Plugin> errand, Plugin plugin) {
    ask(
        steward -> {
          errand.accept(new Errands(steward), plugin);
          return plugin;
        });
  }

  private <T> T ask(Function<Steward, T> question) {
    try {
      return CompletableFuture.supplyAsync(() -> question.apply(steward.join()), thread).join();
    } catch (RejectedExecutionException stopped) {
      throw TEXTS.refusal("stopping");
    } catch (CompletionException e) {
      if (e.getCause() instanceof Refusal refusal) {
        throw refusal;
      }
      throw e.getCause() instanceof Round.CutShort ? TEXTS.refusal("stopping") : e;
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
      if (!(e instanceof Round.CutShort) && !thread.isShutdown()) {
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
      watchers.tell();
    }
  }

  private Optional<ThemeMaker> themeMaker() {
    return Optional.ofNullable(themeMaker.get()).map(context::getService);
  }

  private static Thread daemon(Runnable work) {
    Thread thread = new Thread(work, "plug-ins");
    thread.setDaemon(true);
    thread.setContextClassLoader(Loader.class.getClassLoader());
    return thread;
  }
}
