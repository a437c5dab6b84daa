package parlour.host.core.plugin.loader;

import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import parlour.host.core.event.Notices;
import parlour.host.core.game.Handover;
import parlour.host.core.plugin.Plugin;
import parlour.host.core.plugin.blame.Inquest;
import parlour.host.core.plugin.store.Ledger;
import parlour.host.core.plugin.store.Lookout;
import parlour.host.core.plugin.store.Verdict;

/** Runs the rounds and keeps their result. It lives on the loader's thread. */
final class Steward implements AutoCloseable {
  /**
   * A round that drops a rotten copy is run again; more than a few of those mean a failing disk.
   */
  private static final int MOST_TRIES = 20;

  private final Parts parts;
  private final GameShelf games;
  private final ThemeShelf themes;
  private final InUse inUse;
  private final Judge judge;
  private final Herald herald;
  private final Consumer<List<Plugin>> publish;
  private final Runnable poke;
  private @Nullable Lookout lookout;

  /**
   * Holds the inquest on earlier runs, and loads nothing yet.
   *
   * @param publish takes the list after each round
   * @param poke asks for a round, from any thread
   */
  Steward(
      Parts parts,
      Handover handover,
      Notices notices,
      GameShelf games,
      ThemeShelf themes,
      Consumer<List<Plugin>> publish,
      Runnable poke) {
    this.parts = parts;
    this.games = games;
    this.themes = themes;
    this.publish = publish;
    this.poke = poke;
    this.inUse = new InUse(parts.dock(), handover, games.shelf, themes.shelf);
    this.judge = new Judge(parts, inUse, poke);
    this.herald = new Herald(parts, notices, Inquest.hold(parts.profile(), parts.ledger()));
    if (parts.options().hasWindow() && parts.ledger().wouldChange(Steward::retryStranded)) {
      parts.ledger().change(Steward::retryStranded);
    }
  }

  Parts parts() {
    return parts;
  }

  /** Forgets this process's reasons against a revision. */
  void pardon(String sha256) {
    judge.pardon(sha256);
  }

  /**
   * Runs a round.
   *
   * @param asked whether it answers a request, so that its troubles need no notice
   */
  Result round(boolean asked) {
    for (int tries = 1; ; tries++) {
      try {
        Round round = new Round(parts, judge, inUse);
        round.settleThemes();
        themes.loaded.complete(true);
        round.settleLibraries();
        round.settleGames(games.wanted);
        List<Plugin> plugins = round.finish();
        publish.accept(plugins);
        herald.announce(plugins, round.finds(), asked);
        watch();
        return new Result(round, plugins);
      } catch (Round.CutShort e) {
        if (parts.bundles().isStopping() || tries == MOST_TRIES) {
          throw e;
        }
        parts.folder().forget();
      }
    }
  }

  @Override
  public void close() {
    if (lookout != null) {
      lookout.close();
    }
    parts.store().close();
  }

  private void watch() {
    if (lookout == null) {
      lookout = new Lookout(Set.of(parts.profile().plugins(), parts.ledger().file()), poke);
    }
    // Whatever happened in a folder before it was watched would otherwise be missed.
    if (lookout.cover(parts.folder().foldersToWatch())) {
      poke.run();
    }
  }

  /** The game that held an update back may have been finished since. */
  private static void retryStranded(Ledger ledger) {
    for (Ledger.Revision revision : ledger.revisions().values()) {
      if (revision.verdict != null && revision.verdict.cause() == Verdict.Cause.STRANDS) {
        revision.verdict = null;
      }
    }
  }

  /** A finished round, and its list. */
  record Result(Round round, List<Plugin> plugins) {}
}
