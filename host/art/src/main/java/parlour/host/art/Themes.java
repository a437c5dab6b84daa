package parlour.host.art;

import java.util.List;
import java.util.Optional;
import parlour.host.base.event.Registration;
import parlour.host.base.text.UserFacingException;

/**
 * The installed themes, and which is in force. A service that is safe for any thread.
 *
 * <p>There is always a theme in force: one that is broken or removed gives way to {@link #DEFAULT}
 * with a notice, and that to {@link Theme#plain()}. The player's choice is remembered meanwhile.
 */
public interface Themes {
  /** The id of the theme that is in force when no other is. */
  String DEFAULT = "daylight";

  /** The choice that means {@link #DEFAULT}, or {@link #DARK} while the desktop is dark. */
  String SYSTEM = "system";

  /** The id of the theme for a dark desktop. */
  String DARK = "midnight";

  /**
   * The themes that can be read: the default first, then by id. May read each one's description.
   */
  List<Theme> all();

  /** The theme with this id, if it is installed and can be read. */
  Optional<Theme> find(String id);

  /**
   * The theme with this id as a person typed it, waiting for it if plug-ins are still loading.
   *
   * @throws UserFacingException saying why it cannot be used, or else which themes there are
   */
  Theme require(String id);

  /** The theme in force for the shell, and for every game that has none of its own. */
  Theme current();

  /** The theme in force for the game with this id. */
  Theme current(String game);

  /** The id of the theme that this game has been given for itself, if any. */
  Optional<String> chosenFor(String game);

  /** Chooses a theme for the shell and all games, in place of any that a game had for itself. */
  void choose(Theme theme);

  /** What the settings name for the shell: a theme's id or {@link #SYSTEM}, if anything. */
  Optional<String> choice();

  /** Chooses {@link #SYSTEM}. */
  void chooseSystem();

  /** Says whether the desktop is dark. It is remembered, so that the next start need not wait. */
  void setSystemDark(boolean dark);

  /** Chooses a theme for one game. */
  void chooseFor(String game, Theme theme);

  /** Lets a game follow the shell's theme again. */
  void forgetFor(String game);

  /** Puts a theme in force everywhere, until the next choice or the end of this run. */
  void useTemporarily(Theme theme);

  /** Tells {@code watcher}, on any thread, after a theme comes, goes, changes or is chosen. */
  Registration watch(Runnable watcher);
}
