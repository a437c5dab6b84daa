package parlour.host.plugins;

import parlour.host.runtime.Game;

/** A game loaded in this process alone, for checking. The profile never hears of it. */
public interface StandaloneGame extends AutoCloseable {
  /** What its jar says of it. */
  PluginInfo info();

  /** The game, which is closed along with the trial. */
  Game game();

  /** Unloads the game. A second call does nothing. */
  @Override
  void close();

  /**
   * Closes the trial, runs the collector for up to a few seconds, and says whether the game's class
   * loader went. First drop every reference to its rules and states.
   */
  boolean isCollected();
}
