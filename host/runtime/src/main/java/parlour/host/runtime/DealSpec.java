package parlour.host.runtime;

import java.util.Optional;
import parlour.api.Setup;

/**
 * What a game needs in order to start.
 *
 * @param position a typed position, to start from in place of the engine's deal
 * @param level the text of a pack's level, to deal in place of one of the game's own
 */
public record DealSpec(Setup setup, long seed, Optional<String> position, Optional<String> level) {
  /** The engine's own deal. */
  public static DealSpec of(Setup setup, long seed) {
    return new DealSpec(setup, seed, Optional.empty(), Optional.empty());
  }

  /** The progress of a game that has just been dealt so. */
  public PlayProgress start() {
    return new PlayProgress(setup.mode(), seed, 0, 0);
  }
}
