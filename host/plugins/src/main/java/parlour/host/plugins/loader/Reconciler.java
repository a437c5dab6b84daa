package parlour.host.plugins.loader;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.jspecify.annotations.Nullable;
import parlour.host.base.event.Registration;
import parlour.host.base.event.Watchers;
import parlour.host.base.text.MessageBundle;
import parlour.host.base.thread.SerialExecutor;
import parlour.host.plugins.GameRights;
import parlour.host.plugins.GameTrust;
import parlour.host.plugins.Plugin;
import parlour.host.plugins.plan.Activation;
import parlour.host.plugins.plan.ActivationPlan;
import parlour.host.plugins.plan.ActivationPlanner;
import parlour.host.plugins.store.FolderWatcher;
import parlour.host.plugins.store.JarStore;
import parlour.host.plugins.store.PluginFolder;
import parlour.host.plugins.store.PluginRegistryFile;
import parlour.host.plugins.store.RegistrySync;
import parlour.host.plugins.store.ScannedFile;
import parlour.host.runtime.GameUpdateHandler;

/**
 * The loop that keeps the plug-ins up to date: scan the folders, plan, apply the plan, publish the
 * list. A pass that finds nothing new changes nothing, so it is the answer to every event, whoever
 * caused it. Passes run on the plug-in thread; the methods say if they are for another.
 */
final class Reconciler {
  private static final MessageBundle TEXTS = MessageBundle.beside(Reconciler.class);
  private static final Duration POLL_INTERVAL = Duration.ofMillis(300);
  private static final Duration WRITE_RETRY_INTERVAL = Duration.ofSeconds(4);

  private final SerialExecutor thread = new SerialExecutor("plug-ins", this::failWaiters);
  private final PluginFolder folder;
  private final JarStore store;
  private final PluginRegistryFile registry;
  private final ActiveRevisions active;
  private final ActivationRecorder recorder;
  private final PluginNotifier notifier;
  private final Supplier<ActivationPlanner> planner;
  private final PlanExecutor executor;
  private final Function<GameTrust, GameRights> rights;
  private final Watchers watchers = new Watchers();
  private final List<Waiter> waiters = new ArrayList<>();
  private final List<String> urgentIds = new CopyOnWriteArrayList<>();
  private final AtomicBoolean isScanQueued = new AtomicBoolean();

  private List<ScannedFile> files = List.of();
  private @Nullable FolderWatcher folderWatcher;
  private Future<?> nextPoll = CompletableFuture.completedFuture(null);
  private volatile PluginSnapshot snapshot = PluginSnapshot.EMPTY;

  Reconciler(
      PluginFolder folder,
      JarStore store,
      PluginRegistryFile registry,
      ActiveRevisions active,
      ActivationRecorder recorder,
      PluginNotifier notifier,
      Supplier<ActivationPlanner> planner,
      RevisionLoader loader,
      GameUpdateHandler openGames) {
    this.folder = folder;
    this.store = store;
    this.registry = registry;
    this.active = active;
    this.recorder = recorder;
    this.notifier = notifier;
    this.planner = planner;
    this.rights = loader.processes()::rights;
    this.executor = new PlanExecutor(thread, loader, openGames, active, recorder, this::stepEnded);
  }

  /** The state after the last pass, for any thread. */
  PluginSnapshot snapshot() {
    return snapshot;
  }

  Registration watch(Runnable watcher) {
    return watchers.add(ObservableRegistry.logging(watcher));
  }

  /** Runs {@code first} on the plug-in thread, and then the first pass. */
  void start(Runnable first) {
    thread.execute(first);
    requestScan();
  }

  /** Asks for a pass, from any thread. Requests made while one is queued share it. */
  private void requestScan() {
    if (!isScanQueued.getAndSet(true)) {
      thread.execute(
          () -> {
            isScanQueued.set(false);
            scan();
          });
    }
  }

  /** From another thread: makes a pass, then runs {@code task} on the plug-in thread. */
  <T> T call(Function<PluginSnapshot, T> task) {
    return thread.call(
        () -> {
          scan();
          return task.apply(snapshot);
        });
  }

  /** From another thread: makes a pass, and waits until a condition holds or nothing is pending. */
  PluginSnapshot await(Predicate<PluginSnapshot> condition) {
    Waiter waiter = new Waiter(condition, new CompletableFuture<>());
    call(now -> waiter.accepts(now) || waiters.add(waiter));
    try {
      return waiter.result().join();
    } catch (CompletionException e) {
      throw e.getCause() instanceof RuntimeException cause ? cause : e;
    }
  }

  /** The same, while the game with this id is loaded before others. */
  PluginSnapshot awaitGame(String id, Predicate<PluginSnapshot> condition) {
    urgentIds.add(id);
    try {
      return await(condition);
    } finally {
      urgentIds.remove(id);
    }
  }

  /**
   * Leaves running games as they are: the framework stops them, and nothing waits for a hung one.
   */
  CompletableFuture<Void> close() {
    return thread.close(
        () -> {
          waiters.forEach(waiter -> waiter.result().completeExceptionally(TEXTS.error("stopping")));
          if (folderWatcher != null) {
            folderWatcher.close();
          }
          store.close();
        });
  }

  /** On the plug-in thread: builds lines from the registry as it is now. */
  PluginListBuilder listBuilder() {
    thread.assertCurrent();
    return new PluginListBuilder(registry.read(), store, rights);
  }

  private void stepEnded() {
    if (recorder.takeRescanRequest()) {
      folder.invalidate();
      scan();
    } else {
      reconcile();
    }
  }

  private void scan() {
    thread.assertCurrent();
    List<ScannedFile> found = folder.scan();
    files = found;
    // A scan that is out of date would strike out what another process has just written.
    registry.change(
        edited -> {
          if (found.equals(files) && folder.isUnchangedSinceScan()) {
            new RegistrySync(found).applyTo(edited);
          }
        });
    reconcile();
    if (!registry.isNewer()) {
      store.keepOnly(new RegistrySync(found).hashesInUse(registry.read()));
    }
    watchFolders();
  }

  private void reconcile() {
    ActivationPlan plan =
        planner.get().plan(files, store::find, registry.read(), recorder.failures());
    Set<String> pending = executor.apply(plan, this::isUrgent);
    active.fireIfChanged();

    if (!registry.flush()) {
      pollAfter(WRITE_RETRY_INTERVAL);
    }
    List<Plugin> plugins = listBuilder().build(plan, active);
    boolean hasChanged = !plugins.equals(snapshot.plugins());
    snapshot = new PluginSnapshot(files, plan, plugins, pending);
    if (hasChanged) {
      watchers.fire();
    }
    notifier.announce(snapshot);
    waiters.removeIf(waiter -> waiter.accepts(snapshot));
  }

  private boolean isUrgent(Activation activation) {
    return !urgentIds.isEmpty()
        && activation
            .candidate()
            .shippedId()
            .or(() -> Optional.ofNullable(registry.read().family(activation.family()).id))
            .filter(urgentIds::contains)
            .isPresent();
  }

  private void watchFolders() {
    if (folderWatcher == null) {
      folderWatcher = new FolderWatcher(Set.of(folder.path(), registry.file()), this::requestScan);
    }
    // Whatever happened in a folder before it was watched would otherwise be missed.
    if (folderWatcher.watchFolders(folder.foldersToWatch())) {
      requestScan();
    } else if (!folderWatcher.isComplete()) {
      pollAfter(POLL_INTERVAL);
    }
  }

  private void pollAfter(Duration delay) {
    nextPoll.cancel(false);
    nextPoll = thread.schedule(delay, this::requestScan);
  }

  private void failWaiters(Throwable failure) {
    if (!thread.isClosed()) {
      Logger.getLogger("parlour").log(Level.SEVERE, "The plug-ins could not be loaded", failure);
    }
    waiters.forEach(waiter -> waiter.result().completeExceptionally(failure));
    waiters.clear();
    active.firstThemes.complete(null);
  }

  private record Waiter(
      Predicate<PluginSnapshot> condition, CompletableFuture<PluginSnapshot> result) {
    boolean accepts(PluginSnapshot snapshot) {
      return (snapshot.isSettled() || condition.test(snapshot)) && result.complete(snapshot);
    }
  }
}
