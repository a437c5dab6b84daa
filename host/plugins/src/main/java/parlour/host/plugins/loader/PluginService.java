package parlour.host.plugins.loader;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import org.osgi.framework.BundleContext;
import org.osgi.framework.ServiceReference;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Deactivate;
import org.osgi.service.component.annotations.Reference;
import parlour.host.base.event.Notices;
import parlour.host.base.event.Registration;
import parlour.host.base.profile.Profile;
import parlour.host.plugins.InspectedPlugin;
import parlour.host.plugins.Plugin;
import parlour.host.plugins.PluginInfo;
import parlour.host.plugins.PluginLookup;
import parlour.host.plugins.Plugins;
import parlour.host.plugins.StandaloneGame;
import parlour.host.plugins.ThemePackager;
import parlour.host.plugins.framework.BundleInstaller;
import parlour.host.plugins.plan.ActivationPlanner;
import parlour.host.plugins.resolve.HostCapabilities;
import parlour.host.plugins.resolve.Resolvable;
import parlour.host.plugins.store.JarStore;
import parlour.host.plugins.store.PluginFolder;
import parlour.host.plugins.store.PluginRegistryFile;
import parlour.host.runtime.Game;
import parlour.host.runtime.GameUpdateHandler;
import parlour.host.runtime.LevelPack;
import parlour.host.runtime.local.GameServices;
import parlour.host.runtime.process.GameProcesses;

/** Assembles the loader, and offers its commands as {@link Plugins}. */
@Component(
    immediate = true,
    service = {Plugins.class, PluginService.class})
public final class PluginService implements Plugins {
  /** A process that holds the registry's lock for longer than this has been suspended. */
  private static final Duration LOCK_TIMEOUT = Duration.ofSeconds(3);

  final ActiveRevisions active = new ActiveRevisions();
  final Reconciler reconciler;

  private final BundleInstaller bundles;
  private final ProcessGameLoader processGames;
  private final PackLoader packs;
  private final PluginCommands commands;
  private final PluginInstaller installer;

  /** Binds {@code themePackager} without getting it, since most starts have no use for it. */
  @Activate
  public PluginService(
      BundleContext context,
      @Reference Profile profile,
      @Reference Notices notices,
      @Reference GameUpdateHandler openGames,
      @Reference GameServices services,
      @Reference GameProcesses processes,
      @Reference(service = ThemePackager.class) ServiceReference<ThemePackager> themePackager) {
    LoaderOptions options = LoaderOptions.of(context);
    bundles = new BundleInstaller(context);

    JarStore store = new JarStore(profile, () -> context.getService(themePackager));
    processGames =
        new ProcessGameLoader(processes, store.descriptions(), profile, options.callTimeout());
    packs = new PackLoader(store.descriptions(), processGames);
    RevisionLoader loader =
        new RevisionLoader(
            bundles,
            new HostGameLoader(bundles, services, store.descriptions(), options.callTimeout()),
            processGames,
            packs);
    OwnGames ownGames = new OwnGames(profile);
    PluginFolder folder = new PluginFolder(profile, store, bundles::host);
    PluginRegistryFile registry = new PluginRegistryFile(profile, notices, LOCK_TIMEOUT);
    ActivationRecorder recorder =
        new ActivationRecorder(registry, store, notices, options.safeMode());
    PluginNotifier notifier = new PluginNotifier(notices);
    reconciler =
        new Reconciler(
            folder,
            store,
            registry,
            active,
            recorder,
            notifier,
            () -> new ActivationPlanner(bundles.host(), ownGames::contains, options.safeMode()),
            loader,
            openGames);
    commands = new PluginCommands(reconciler, folder, store, registry, recorder, notifier);
    installer = new PluginInstaller(reconciler, commands, folder, ownGames, registry);
    reconciler.start(options.hasWindow() ? recorder::retryWaitingUpdates : () -> {});
  }

  @Deactivate
  void stop() {
    reconciler.close().copy().completeOnTimeout(null, 100, TimeUnit.MILLISECONDS).join();
  }

  @Override
  public List<Plugin> all() {
    return reconciler.snapshot().plugins();
  }

  @Override
  public Registration watch(Runnable watcher) {
    return reconciler.watch(watcher);
  }

  @Override
  public List<Plugin> scan() {
    return reconciler.call(PluginSnapshot::plugins);
  }

  @Override
  public List<Plugin> refresh() {
    return reconciler.await(PluginSnapshot::isSettled).plugins();
  }

  @Override
  public Plugin require(String typed) {
    PluginSnapshot known =
        reconciler.await(
            now -> {
              List<Plugin> meant =
                  now.plugins().stream()
                      .filter(line -> PluginLookup.matches(typed, line.info()))
                      .toList();
              return !meant.isEmpty()
                  && meant.stream().noneMatch(line -> now.pending().contains(line.info().family()));
            });
    return PluginLookup.among(known.plugins(), typed);
  }

  @Override
  public HostCapabilities host() {
    return bundles.host();
  }

  @Override
  public List<Resolvable> libraries() {
    return reconciler.call(now -> List.copyOf(now.plan().libraries()));
  }

  @Override
  public InspectedPlugin inspect(Path source) {
    return installer.inspect(source);
  }

  @Override
  public Plugin install(InspectedPlugin inspected) {
    return installer.install(inspected);
  }

  @Override
  public boolean uninstall(Plugin plugin) {
    return commands.uninstall(plugin);
  }

  @Override
  public void remove(Plugin plugin) {
    commands.remove(plugin);
  }

  @Override
  public void disable(Plugin plugin) {
    commands.disable(plugin);
  }

  @Override
  public void enable(Plugin plugin) {
    commands.enable(plugin);
  }

  @Override
  public Plugin rollBack(Plugin plugin) {
    return commands.rollBack(plugin);
  }

  @Override
  public Plugin updateAnyway(Plugin plugin) {
    return commands.updateAnyway(plugin);
  }

  @Override
  public StandaloneGame loadStandalone(Path jar) {
    return new StandaloneGameLoader(reconciler, bundles::host, processGames).load(jar);
  }

  @Override
  public Plugin setTrusted(Plugin game, boolean trusted) {
    return commands.setTrusted(game, trusted);
  }

  @Override
  public LevelPack readPack(Path file, Optional<String> game) {
    refresh();
    return packs.readStandalone(file, active.games.all(), game.map(new ActiveGames(this)::require));
  }

  @Override
  public Optional<Game> preview(PluginInfo offered) {
    return processGames.catalogueIds().contains(offered.id())
        ? processGames.fromCatalogue(offered.id(), offered.version())
        : Optional.empty();
  }
}
