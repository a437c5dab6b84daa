package parlour.host.plugins;

import parlour.host.runtime.Game;

/**
 * A game that is loaded for checking alone, in a process of its own. The profile never hears of it.
 */
public interface StandaloneGame extends AutoCloseable {
  /** The game. */
  Game game();

  /** Closes the game and deletes its copy. */
  @Override
  void close();
}
