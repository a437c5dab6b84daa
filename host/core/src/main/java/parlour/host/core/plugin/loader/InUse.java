package parlour.host.core.plugin.loader;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import parlour.host.core.game.Game;
import parlour.host.core.game.Handover;
import parlour.host.core.plugin.Kind;
import parlour.host.core.plugin.ThemeBundle;
import parlour.host.core.plugin.store.Jar;
import parlour.host.core.text.Refusal;

/** The revision of each plug-in that this process uses, and the switch from one to the next. */
final class InUse {
  private final Map<String, Loaded> byFamily = new HashMap<>();
  private final Dock dock;
  private final Handover handover;
  private final Shelf<Game> games;
  private final Shelf<ThemeBundle> themes;

  InUse(Dock dock, Handover handover, Shelf<Game> games, Shelf<ThemeBundle> themes) {
    this.dock = dock;
    this.handover = handover;
    this.games = games;
    this.themes = themes;
  }

  Optional<Loaded> of(String family) {
    return Optional.ofNullable(byFamily.get(family));
  }

  /** Every revision in use, by family. */
  Map<String, Loaded> all() {
    return Map.copyOf(byFamily);
  }

  /**
   * Puts a loaded revision in the place of the old one, and unloads that.
   *
   * @param cameWithParlour whether any version of it is shipped, so that an update keeps its place
   * @param saves what to do about a game's saves
   * @throws Refusal if the game fails or strands a save, and then nothing has changed
   */
  void switchTo(String family, Loaded next, boolean cameWithParlour, Saves saves) {
    if (of(family).filter(old -> !old.id().equals(next.id())).isPresent()) {
      retire(family);
    }
    Optional<Loaded> old = of(family);
    if (next instanceof Loaded.LoadedGame loaded) {
      Runnable commit = () -> games.put(next.id(), cameWithParlour, loaded.game());
      if (old.isEmpty() && saves != Saves.MUST_CARRY) {
        commit.run();
      } else {
        handover.carryOver(loaded.game(), saves == Saves.REGARDLESS, commit);
      }
      games.tell();
    } else if (next.jar().facts().kind() == Kind.THEME) {
      Jar jar = next.jar();
      themes.put(
          next.id(),
          cameWithParlour,
          new InstalledTheme(
              next.bundle(), next.id(), jar.facts().version(), jar.sha256(), cameWithParlour));
      themes.tell();
    }
    byFamily.put(family, next);
    old.ifPresent(dock::unload);
  }

  /** Takes a plug-in out of use, if it is in use. */
  void retire(String family) {
    Loaded leaving = byFamily.remove(family);
    if (leaving == null) {
      return;
    } else if (leaving instanceof Loaded.LoadedGame loaded) {
      games.remove(leaving.id());
      handover.release(loaded.game());
      games.tell();
    } else if (leaving.jar().facts().kind() == Kind.THEME) {
      themes.remove(leaving.id());
      themes.tell();
    }
    dock.unload(leaving);
  }

  /** Whether a save that the next revision cannot continue holds it back. */
  enum Saves {
    MUST_CARRY,
    REGARDLESS
  }
}
