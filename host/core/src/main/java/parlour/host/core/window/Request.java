package parlour.host.core.window;

import java.nio.file.Path;
import java.util.Optional;
import parlour.host.core.deal.Wish;

/** What a launch asks the window to show. */
public sealed interface Request {
  /** The library; or, in a window that is open already, whatever is showing. */
  record Library() implements Request {}

  /**
   * A game's table.
   *
   * @param game the game's id
   * @param wish the new game to deal, or empty to continue the saved one
   * @param theme a theme to wear for this run, without changing the player's choice
   */
  record Play(String game, Optional<Wish> wish, Optional<String> theme) implements Request {}

  /** The deal that a share code names. */
  record Code(String code) implements Request {}

  /** A replay file. */
  record Replay(Path file) implements Request {}
}
