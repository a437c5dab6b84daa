package parlour.host.plugins.loader;

import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import parlour.host.base.event.Notices;
import parlour.host.plugins.Plugin;
import parlour.host.plugins.blame.Inquest;
import parlour.host.plugins.store.FolderWatcher;
import parlour.host.plugins.store.PluginRegistry;
import parlour.host.plugins.store.RecordedFailure;
import parlour.host.runtime.GameUpdateHandler;

/** Runs the rounds and keeps their result. It lives on the loader's thread. */
final class Reconciler implements AutoCloseable {
  /**
   * A round that drops a rotten copy is run again; more than a few of those mean a failing disk.
   */
  private static final int MAX_TRIES = 20;

  private final LoaderContext context;
  private final ActiveGames games;
  private final ActiveThemeBundles themes;
  private final ActiveRevisions revisions;
  private final RevisionActivator activator;
  private final PluginNotifier notifier;
  private final Consumer<List<Plugin>> publish;
  private final Runnable poke;
  private @Nullable FolderWatcher watcher;

  /**
   * Holds the inquest on earlier runs, and loads nothing yet.
   *
   * @param publish takes the list after each round
   * @param poke asks for a round, from any thread
   */
  Reconciler(
      LoaderContext context,
      GameUpdateHandler updateHandler,
      Notices notices,
      ActiveGames games,
      ActiveThemeBundles themes,
      Consumer<List<Plugin>> publish,
      Runnable poke) {
    this.context = context;
    this.games = games;
    this.themes = themes;
    this.publish = publish;
    this.poke = poke;
    this.revisions = new ActiveRevisions(context.dock(), updateHandler, games.shelf, themes.shelf);
    this.activator = new RevisionActivator(context, revisions, poke);
    this.notifier =
        new PluginNotifier(context, notices, Inquest.hold(context.profile(), context.ledger()));
    if (context.options().hasWindow() && context.ledger().wouldChange(Reconciler::retryStranded)) {
      context.ledger().change(Reconciler::retryStranded);
    }
  }

  LoaderContext parts() {
    return context;
  }

  /** Forgets this process's reasons against a revision. */
  void pardon(String sha256) {
    activator.pardon(sha256);
  }

  /**
   * Runs a round.
   *
   * @param asked whether it answers a request, so that its troubles need no notice
   */
  Result round(boolean asked) {
    for (int tries = 1; ; tries++) {
      try {
        ReconcilePass pass = new ReconcilePass(context, activator, revisions);
        pass.settleThemes();
        themes.loaded.complete(true);
        pass.settleLibraries();
        pass.settleGames(games.wanted);
        List<Plugin> plugins = pass.finish();
        publish.accept(plugins);
        notifier.announce(plugins, pass.finds(), asked);
        watch();
        return new Result(pass, plugins);
      } catch (ReconcilePass.CutShort e) {
        if (context.bundles().isStopping() || tries == MAX_TRIES) {
          throw e;
        }
        context.folder().invalidate();
      }
    }
  }

  @Override
  public void close() {
    if (watcher != null) {
      watcher.close();
    }
    context.store().close();
  }

  private void watch() {
    if (watcher == null) {
      watcher =
          new FolderWatcher(Set.of(context.profile().plugins(), context.ledger().file()), poke);
    }
    // Whatever happened in a folder before it was watched would otherwise be missed.
    if (watcher.watchFolders(context.folder().foldersToWatch())) {
      poke.run();
    }
  }

  /** The game that held an update back may have been finished since. */
  private static void retryStranded(PluginRegistry registry) {
    for (PluginRegistry.Revision revision : registry.revisions().values()) {
      if (revision.verdict != null && revision.verdict.cause() == RecordedFailure.Cause.STRANDS) {
        revision.verdict = null;
      }
    }
  }

  /** A finished round, and its list. */
  record Result(ReconcilePass round, List<Plugin> plugins) {}
}
