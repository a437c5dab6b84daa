package parlour.host.play.deal;

import java.time.LocalDate;
import java.util.Optional;
import parlour.api.Setup;
import parlour.host.runtime.DealSpec;

/**
 * All that decides how a game starts and what its dice will roll.
 *
 * @param game the game's id
 * @param setup the mode, and a value for each of its options
 * @param seed seeds the dice
 * @param position the typed position that it starts from, in place of the engine's deal
 * @param daily the date whose daily deal this is
 */
public record Deal(
    String game, Setup setup, long seed, Optional<String> position, Optional<LocalDate> daily) {

  /** What the game needs in order to deal this. */
  public DealSpec spec() {
    return new DealSpec(setup, seed, position, Optional.empty());
  }

  /** The same deal with other dice. */
  public Deal withSeed(long seed) {
    return new Deal(game, setup, seed, position, daily);
  }
}
