package parlour.host.shell.navigation;

import java.util.Optional;

/** Takes the player from screen to screen. */
public interface Navigator {
  /**
   * Shows a route. A section opened from a game covers it, and going back returns to that game; the
   * library, or another game, closes it.
   */
  void go(Route route);

  /** Leaves the screen in view for the one beneath it, or for the library. */
  void back();

  /** Closes a screen wherever it is, as when its game has been removed. */
  void leave(AppScreen screen);

  /** The id of the game that was last played in this window. */
  Optional<String> lastGame();
}
