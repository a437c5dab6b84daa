package parlour.host.plugins.loader;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import parlour.host.base.text.UserFacingException;
import parlour.host.plugins.PluginKind;
import parlour.host.plugins.ThemeBundle;
import parlour.host.plugins.store.StoredJar;
import parlour.host.runtime.Game;
import parlour.host.runtime.GameUpdateHandler;

/** The revision of each plug-in that this process uses, and the switch from one to the next. */
final class ActiveRevisions {
  private final Map<String, LoadedRevision> byFamily = new HashMap<>();
  private final RevisionLoader loader;
  private final GameUpdateHandler updateHandler;
  private final ObservableRegistry<Game> games;
  private final ObservableRegistry<ThemeBundle> themes;

  ActiveRevisions(
      RevisionLoader loader,
      GameUpdateHandler updateHandler,
      ObservableRegistry<Game> games,
      ObservableRegistry<ThemeBundle> themes) {
    this.loader = loader;
    this.updateHandler = updateHandler;
    this.games = games;
    this.themes = themes;
  }

  Optional<LoadedRevision> of(String family) {
    return Optional.ofNullable(byFamily.get(family));
  }

  /** Every revision in use, by family. */
  Map<String, LoadedRevision> all() {
    return Map.copyOf(byFamily);
  }

  /**
   * Puts a loaded revision in the place of the old one, and unloads that.
   *
   * @param cameWithParlour whether any version of it is shipped, so that an update keeps its place
   * @param saves what to do about a game's saves
   * @throws UserFacingException if the game fails or strands a save, and then nothing has changed
   */
  void switchTo(String family, LoadedRevision next, boolean cameWithParlour, Saves saves) {
    if (of(family).filter(old -> !old.id().equals(next.id())).isPresent()) {
      retire(family);
    }
    Optional<LoadedRevision> old = of(family);
    if (next instanceof LoadedRevision.LoadedGame loaded) {
      Runnable commit = () -> games.put(next.id(), cameWithParlour, loaded.game());
      if (old.isEmpty() && saves != Saves.MUST_CARRY) {
        commit.run();
      } else {
        updateHandler.update(loaded.game(), saves == Saves.REGARDLESS, commit);
      }
      games.tell();
    } else if (next.jar().metadata().kind() == PluginKind.THEME) {
      StoredJar jar = next.jar();
      themes.put(
          next.id(),
          cameWithParlour,
          new InstalledTheme(
              next.bundle(), next.id(), jar.metadata().version(), jar.sha256(), cameWithParlour));
      themes.tell();
    }
    byFamily.put(family, next);
    old.ifPresent(loader::unload);
  }

  /** Takes a plug-in out of use, if it is in use. */
  void retire(String family) {
    LoadedRevision leaving = byFamily.remove(family);
    if (leaving == null) {
      return;
    } else if (leaving instanceof LoadedRevision.LoadedGame loaded) {
      games.remove(leaving.id());
      updateHandler.release(loaded.game());
      games.tell();
    } else if (leaving.jar().metadata().kind() == PluginKind.THEME) {
      themes.remove(leaving.id());
      themes.tell();
    }
    loader.unload(leaving);
  }

  /** Whether a save that the next revision cannot continue holds it back. */
  enum Saves {
    MUST_CARRY,
    REGARDLESS
  }
}
