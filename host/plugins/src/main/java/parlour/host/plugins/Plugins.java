package parlour.host.plugins;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import parlour.host.base.event.Registration;
import parlour.host.base.text.UserFacingException;
import parlour.host.plugins.jar.PackFile;
import parlour.host.plugins.resolve.HostCapabilities;
import parlour.host.plugins.resolve.Resolvable;
import parlour.host.runtime.Game;
import parlour.host.runtime.LevelPack;

/**
 * The installed games, themes, level packs and libraries.
 *
 * <pre>{@code
 * Inspection file = plugins.inspect(dropped);
 * if (!file.hasOutsideCode() || playerAgreesTo(file.info())) {
 *   show(plugins.install(file));
 * }
 * }</pre>
 *
 * <p>Safe for any thread, but only {@link #all} and {@link #watch} never block: keep the rest off
 * the window's thread. A change has taken effect here when its method returns, and other processes
 * on the same profile follow. Whatever cannot be done throws a {@link UserFacingException}.
 */
public interface Plugins {
  /**
   * Those known so far: games, themes, packs, libraries, then the rest; by id, the active one
   * first.
   */
  List<Plugin> all();

  /** Tells {@code watcher}, on any thread, after {@link #all} changes. */
  Registration watch(Runnable watcher);

  /**
   * Reads the folder as it is now, and gives {@link #all} without waiting for any game to start.
   */
  List<Plugin> scan();

  /**
   * Reads the folder as it is now, waits until every game has started or failed, and gives {@link
   * #all}.
   */
  List<Plugin> refresh();

  /** What Parlour itself provides to plug-ins. */
  HostCapabilities host();

  /** The installed libraries that games may use. */
  List<Resolvable> libraries();

  /** The plug-in whose id, symbolic name or file name a person typed: its active line if any. */
  Plugin require(String typed);

  /**
   * Reads a jar, a file of levels, or a folder or zip of pictures, without running or installing
   * it.
   */
  InspectedPlugin inspect(Path source);

  /**
   * Installs what was inspected, unless its bytes have changed since.
   *
   * @return its line, which is active or waiting
   * @throws UserFacingException with the reason, if it is rejected or a newer version is installed;
   *     the profile's folder is then as it was
   */
  Plugin install(InspectedPlugin inspected);

  /** Inspects and installs, without asking anyone. */
  default Plugin install(Path source) {
    return install(inspect(source));
  }

  /**
   * Removes every version of a plug-in, and disables it if it is shipped. Saves stay.
   *
   * @return whether it is gone, rather than disabled
   */
  boolean uninstall(Plugin plugin);

  /** Removes this one file, such as a rejected or waiting update. Other versions stay. */
  void remove(Plugin plugin);

  /** Turns every version of a plug-in off, until it is enabled. */
  void disable(Plugin plugin);

  /** Turns a plug-in on, and gives this version another try if it was rolled back or rejected. */
  void enable(Plugin plugin);

  /**
   * Returns to the {@linkplain Plugin#previous() previous version}. A saved game that it cannot
   * continue makes that version {@linkplain Plugin#awaitsChoice() wait}, as an update would.
   *
   * @return the line of that version, which has a reason if it could not take over
   */
  Plugin rollBack(Plugin plugin);

  /**
   * Lets a waiting update through. The save that it cannot continue is kept as it is.
   *
   * @return the line of the update
   */
  Plugin updateAnyway(Plugin plugin);

  /**
   * Lets this build of an outside game run with the player's rights, or takes that back. A game in
   * progress moves over with its board.
   *
   * @return its line afterwards
   */
  Plugin setTrusted(Plugin game, boolean trusted);

  /**
   * Loads a game's jar with the usual checks and the installed libraries, without installing it.
   */
  StandaloneGame loadStandalone(Path jar);

  /**
   * Whether a file is named like a pack, and is no jar or zip. Only a game can say if it is one.
   */
  static boolean mayBePack(Path file) {
    return PackFile.mayBePack(file);
  }

  /**
   * Has an installed game read a file of levels, without installing that.
   *
   * @param game the game's id; if empty, the one that finds the most levels in it
   */
  LevelPack readPack(Path file, Optional<String> game);

  /**
   * A game of the shipped catalogue, only for drawing its card: its texts, art and sample board
   * were stored when Parlour was built. Empty for any other.
   */
  Optional<Game> preview(PluginInfo offered);
}
