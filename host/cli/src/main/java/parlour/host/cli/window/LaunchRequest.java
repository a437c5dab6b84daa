package parlour.host.cli.window;

import java.nio.file.Path;
import java.util.Optional;
import parlour.host.play.deal.DealRequest;

/** What a launch asks the window to show. */
public sealed interface LaunchRequest {
  /** The library; or, in a window that is open already, whatever is showing. */
  record Library() implements LaunchRequest {}

  /**
   * A game's table.
   *
   * @param game the game's id
   * @param deal the new game to deal, or empty to continue the saved one
   * @param theme a theme to use for this run, without changing the player's choice
   */
  record Play(String game, Optional<DealRequest> deal, Optional<String> theme)
      implements LaunchRequest {}

  /** The deal that a share code names. */
  record Code(String code) implements LaunchRequest {}

  /** A replay file. */
  record Replay(Path file) implements LaunchRequest {}
}
